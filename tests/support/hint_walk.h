#pragma once

#include "core/sudoku/hints.h"
#include "core/sudoku/solver.h"

namespace sudoduel::test {

inline Position positionOf(const Grid &clues)
{
    return {clues, solve(clues, 1).first, {}, {}};
}

/// Does what the easiest hint says, as a player would: places its digit, or writes its elimination
/// into the cell's marks. False if there is no hint.
inline bool followHint(Position &position, const HintGrid &hints)
{
    if (hints.cells.empty())
        return false;
    const auto [cell, digit] = hints.cells.front().candidate;
    if (hints.cells.front().single) {
        position.grid.set(cell, digit);
    } else {
        position.marks[cell] = hints.candidates.in(cell)-DigitSet{digit};
        position.proved[cell].insert(digit);
    }
    return true;
}

} // namespace sudoduel::test
