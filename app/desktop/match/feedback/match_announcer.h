#pragma once

#include "app/desktop/match/race/race_tracker.h"

#include <QObject>

class QWidget;

namespace sudoduel {

/// Tells a screen reader what happens in a match. It keeps nothing while none is listening.
class MatchAnnouncer : public QObject
{
    Q_OBJECT

public:
    /// `screen` becomes its parent, and must be on show for anything to be said.
    explicit MatchAnnouncer(QWidget &screen);

public slots:
    void setView(const sudoduel::SeatView &view);
    /// Call it after setView() has been given the view that the events led to.
    void hear(const sudoduel::Events &events);
    /// Says how the match ended, if the view has its outcome.
    void announceOutcome();

private:
    QWidget &m_screen;
    std::optional<SeatView> m_view;
    RaceTracker m_race;
};

} // namespace sudoduel
