#pragma once

#include "core/match/timeline.h"

#include <QWidget>

namespace sudoduel {

/// Each player's cells over time, with the abilities that they used.
class ProgressChart : public QWidget
{
    Q_OBJECT

public:
    /// Where all are on one team, `own` has the line in the player's own colour.
    ProgressChart(const Replay &replay, Millis end, SeatIndex own = 0);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QRectF plotArea() const;
    QPointF pointAt(Millis time, int filled) const;
    void paintAxes(QPainter &painter) const;
    void paintLetters(QPainter &painter) const;
    void paintProgress(QPainter &painter, int line) const;

    Mode m_mode;
    SeatIndex m_own;
    /// A line for each team or, if there is only one, for each seat.
    std::vector<std::vector<Milestone>> m_lines;
    Millis m_end;
    int m_cells = 1;
};

/// The lines differ in their dashes too.
QPen chartPen(int line, const QColor &colour, double em);

} // namespace sudoduel
