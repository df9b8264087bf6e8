#pragma once

#include "core/match/seat_view.h"

#include <QColor>

class QPainter;

namespace sudoduel {

class BoardGeometry;

/// Who has done what on a grid that several players use.
struct SharedGridMarks
{
    struct Player
    {
        QColor colour;
        CellSet entries;
        std::optional<Cell> cursor;

        bool operator==(const Player &) const = default;
    };

    /// `viewer` has a cursor of their own, and gets no second one.
    static SharedGridMarks of(const SeatView &view, std::optional<SeatIndex> viewer);

    /// That of whoever filled the cell.
    QColor colourAt(Cell cell) const;
    /// Under the digits: where the next one may go.
    void paintReach(QPainter &painter, const BoardGeometry &board) const;
    /// Over them: the other players' cursors, with their letters.
    void paintCursors(QPainter &painter, const BoardGeometry &board) const;

    /// By seat.
    std::vector<Player> players;
    QColor frame;
    /// Empty if any cell will do.
    CellSet reach;

    bool operator==(const SharedGridMarks &) const = default;
};

} // namespace sudoduel
