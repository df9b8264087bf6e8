#pragma once

#include "core/match/seat_view.h"

#include <QWidget>

namespace sudoduel {

/// What fills one half of a match's screen.
class MatchPane : public QWidget
{
public:
    using QWidget::QWidget;

    virtual void setView(const SeatView &view) = 0;
    /// Ignores what does not concern it.
    virtual void animate(const Event &event) = 0;
};

/// The seat on whose board an event shows.
inline SeatIndex boardOf(const Event &event)
{
    const auto *use = std::get_if<event::AbilityUsed>(&event.what);
    return use ? use->target : event.grid;
}

} // namespace sudoduel
