#pragma once

#include "app/desktop/kit/widgets/board_geometry.h"
#include "app/desktop/practice/hints/hint_ladder.h"

class QPainter;

namespace sudoduel {

/// What the ladder shows on the board.
struct HintPicture
{
    Rung rung = Rung::None;
    HintGrid grid;
    std::optional<CellHint> focus;
    /// How far the focus's chain has been walked; nothing for all of it.
    std::optional<int> link;

    /// The ladder must be a Sudoku's.
    static HintPicture of(const HintLadder &ladder);

    /// The cells that have the strongest shade, on which marks must be dark.
    CellSet brightCells() const;
    /// The cells that the reasoning speaks of.
    CellSet explainedCells() const;
    /// The empty cells in which the third rung draws, and whose own marks must be left out.
    CellSet coveredCells() const;
};

/// One cell of any puzzle's hint grid. It has dots if it can be filled and rings if it can be narrowed, so
/// that no meaning rests on colour alone.
void paintShade(QPainter &painter, const QRectF &cell, const Shade &shade);
/// A cell that the reasoning speaks of; `bright` for the one that it is about.
void paintInvolved(QPainter &painter, const QRectF &cell, bool bright);

/// Under the digits.
void paintHintShades(QPainter &painter, const BoardGeometry &board, const HintPicture &hint);
/// Over the digits. `grid` is the board's.
void paintHintReasoning(QPainter &painter, const BoardGeometry &board, const HintPicture &hint,
                        const Grid &grid);

} // namespace sudoduel
