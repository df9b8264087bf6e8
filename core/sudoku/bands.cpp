#include "core/sudoku/bands.h"

#include <bit>

namespace sudoduel::bands {
namespace {

/// Clears the rest of each row that has one of `forced`. Of two in a row only the first stays, which
/// leaves the other cell with no digit.
Board confineRows(Board cells, Board forced)
{
    const Board rows = occupiedRows(forced);
    return (cells & ~wholeRows(rows)) | (forced & ~(forced - rows));
}

/// In a band a digit takes one triad of each row and each box. So a triad is of use only if the other two
/// rows can share out the other two boxes, one way round or the other.
Board keepUsableTriads(Board cells)
{
    const Board nextRow = fromNextRow(occupiedTriads(cells));
    const Board lastRow = fromNextRow(nextRow);
    const Board shared = fromNextBox((nextRow & fromNextBox(lastRow)) | (lastRow & fromNextBox(nextRow)));
    return cells & wholeTriads(shared);
}

/// The same downwards: the other two bands must share out the other two columns of the box.
Board keepUsableColumns(Board cells)
{
    const Board columns = occupiedColumns(cells);
    const Board nextBand = fromNextBand(columns);
    const Board beside = fromNextBand(fromNextColumn(columns));
    const Board shared = (nextBand & fromNextBand(beside)) | (beside & fromNextBand(nextBand));
    return cells & wholeColumns(fromNextColumn(shared));
}

/// The cells that have their column or their box to themselves.
Board aloneInColumnOrBox(Board cells)
{
    const Board columns = occupiedColumns(cells);
    const Board repeated = occupiedColumns(cells & fromNextRow(cells));
    const Board below = fromNextBand(columns);
    const Board beside = fromNextColumn(columns);
    const Board crowded = (below | fromNextBand(below)) & (beside | fromNextColumn(beside));
    return cells & ~wholeColumns(repeated | crowded);
}

} // namespace

Layers::Layers(const Grid &clues)
{
    for (int band = 0; band < bandCount; ++band) {
        // Blanks are collected under 0, which spares a branch that no processor could predict.
        std::array<std::uint32_t, Digit::count + 1> byValue{};
        for (int offset = 0; offset < bandSize; ++offset) {
            const Cell cell = Cell::fromIndex(band * bandSize + offset);
            const int value = clues.at(cell).value_or(Digit()).value() - (clues.isFilled(cell) ? 0 : 1);
            byValue[value] |= 1U << offset;
        }
        open[band] = byValue[0];
        for (int digit = 0; digit < Digit::count; ++digit)
            placed[digit][band] = byValue[digit + 1];
    }
    for (int digit = 0; digit < Digit::count; ++digit)
        possible[digit] = (open & ~unitsAround(placed[digit])) | placed[digit];
}

Grid Layers::toGrid() const
{
    Grid grid;
    for (int digit = 0; digit < Digit::count; ++digit) {
        for (int band = 0; band < bandCount; ++band) {
            std::uint32_t cells = placed[digit][band];
            for (int row = 0; row < 3; ++row, cells &= cells - 1)
                grid.set(Cell::fromIndex(band * bandSize + std::countr_zero(cells)), Digit::fromIndex(digit));
        }
    }
    return grid;
}

bool propagate(Layers &layers)
{
    for (Board undecided = layers.undecided();;) {
        const Board open = layers.open;
        Board placed{};
        Board removed{};
        Board once{};
        Board twice{};
        Board broken{};
        // No digit uses what another finds in the same round. That takes more rounds, but lets the processor
        // work on several digits at once.
#pragma GCC unroll 9
        for (int digit = 0; digit < Digit::count; ++digit) {
            const Board before = layers.possible[digit];
            Board cells = before & (open | layers.placed[digit]);
            cells = keepUsableColumns(keepUsableTriads(confineRows(cells, cells & ~undecided)));
            // If a row has just been emptied this is wrong, but the next round finds the contradiction.
            const Board alone = aloneInRow(cells);
            layers.possible[digit] = cells;
            layers.placed[digit] = alone;
            broken |= reinterpret_cast<Board>(cells == 0) | (placed & alone);
            placed |= alone;
            removed |= before ^ cells;
            twice |= once & cells;
            once |= cells;
        }
        if (!isEmpty((broken | ~once) & wholeGrid))
            return false;
        layers.open = open & ~placed;
        if (isEmpty(removed | (open & placed)))
            return true;
        undecided = twice;
    }
}

bool singlesSuffice(const Grid &clues)
{
    Layers layers(clues);
    for (Board before{}; !isEmpty(layers.open) && !isEmpty(before ^ layers.open);) {
        before = layers.open;
        for (int digit = 0; digit < Digit::count; ++digit)
            layers.possible[digit] &= layers.open | layers.placed[digit];
        const Board undecided = layers.undecided();
#pragma GCC unroll 9
        for (int digit = 0; digit < Digit::count; ++digit) {
            const Board cells = layers.possible[digit];
            const Board singles = (cells & ~undecided) | aloneInRow(cells) | aloneInColumnOrBox(cells);
            layers.possible[digit] = (cells & ~unitsAround(singles)) | singles;
            layers.placed[digit] = singles;
            layers.open &= ~singles;
        }
    }
    return isEmpty(layers.open);
}

} // namespace sudoduel::bands
