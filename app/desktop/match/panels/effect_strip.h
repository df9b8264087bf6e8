#pragma once

#include "core/match/seat_view.h"

#include <QWidget>

namespace sudoduel {

/// Names everything that is acting on a player, each with its time left.
class EffectStrip : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setView(const SeatView &view, SeatIndex seat);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Chip
    {
        /// Absent for the freeze.
        std::optional<Ability> ability;
        QString text;

        bool operator==(const Chip &) const = default;
    };

    static std::vector<Chip> chipsOf(const SeatView &view, SeatIndex seat);

    std::vector<Chip> m_chips;
};

} // namespace sudoduel
