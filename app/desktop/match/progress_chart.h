#pragma once

#include "core/match/timeline.h"

#include <QWidget>

namespace sudoduel {

/// Each player's cells over time, with the abilities that they used.
class ProgressChart : public QWidget
{
    Q_OBJECT

public:
    ProgressChart(const Replay &replay, Millis end);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF plotArea() const;
    QPointF pointAt(Millis time, int filled) const;
    void paintAxes(QPainter &painter) const;
    void paintSeat(QPainter &painter, SeatIndex seat) const;

    Setup m_setup;
    std::vector<std::vector<Milestone>> m_timeline;
    Millis m_end;
    int m_cells = 1;
};

/// The two sides differ by the style of their line as well as by its colour.
QPen chartPen(TeamIndex team, double em);

} // namespace sudoduel
