#pragma once

#include "core/match/command.h"

#include <QWidget>

namespace sudoduel {

/// In a contest, each side's progress over time, with its abilities and mistakes; a screen reader gets the
/// same in sentences. In other modes, the cells that each has filled.
class ProgressChart : public QWidget
{
    Q_OBJECT

public:
    /// Where all are on one team, `own` has the line in the player's own colour.
    ProgressChart(const Replay &replay, Millis end, SeatIndex own = 0);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Point
    {
        Millis at{};
        /// In percent, or in cells.
        double height = 0;
        std::optional<Ability> ability;
        bool isMistake = false;
    };

    void plotRace(const Replay &replay);
    void plotCells(const Replay &replay);
    QRectF plotArea() const;
    QPointF pointAt(Millis time, double height) const;
    void paintKey(QPainter &painter) const;
    void paintAxes(QPainter &painter) const;
    void paintLetters(QPainter &painter) const;
    void paintProgress(QPainter &painter, int line) const;
    void paintAbilities(QPainter &painter, int line) const;
    void paintMistakes(QPainter &painter, int line) const;

    Mode m_mode;
    SeatIndex m_own;
    /// A line for each team or, if there is only one, for each seat. Each starts at zero.
    std::vector<std::vector<Point>> m_lines;
    Millis m_end;
    /// The height of the top of the plot.
    int m_top = 2;
};

/// The lines differ in their dashes too.
QPen chartPen(int line, const QColor &colour, double em);

} // namespace sudoduel
