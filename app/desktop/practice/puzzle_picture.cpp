#include "app/desktop/practice/puzzle_picture.h"

#include "app/desktop/kit/widgets/board_geometry.h"
#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/practice/binary/binary_painting.h"

namespace sudoduel {

void paintPuzzle(QPainter &painter, const QRectF &area, const Puzzle &puzzle, const QColor &ink)
{
    puzzle.visit(Overloaded{
        [&](const Grid &clues) {
            const BoardGeometry board(area);
            paintGridLines(painter, board.frame(), ink);
            for (const Cell cell : clues.filledCells())
                paintDigit(painter, board.rectOf(cell), *clues.at(cell), ink);
        },
        [&](const BinaryPuzzle &binary) {
            const BinaryGeometry geometry(area, binary);
            paintOutline(painter, geometry, binary, ink);
            paintFigures(painter, geometry, binary, nullptr, ink);
        },
    });
}

} // namespace sudoduel
