#pragma once

#include "core/sudoku/guidance.h"
#include "core/sudoku/solver.h"

namespace sudoduel::test {

inline Position positionOf(const Grid &clues)
{
    return {clues, solve(clues, 1).first, {}, {}};
}

/// Does what the easiest hint says, as a player would: places its digit, or writes its eliminations
/// into the marks. False if there is no hint.
inline bool followHint(Position &position, const HintGrid &hints)
{
    if (hints.cells.empty())
        return false;
    const CellHint &hint = hints.cells.front();
    if (hint.single)
        position.grid.set(hint.candidate.cell, hint.candidate.digit);
    for (const auto [cell, digit] : targetsOf(hint)) {
        position.proved[cell].insert(digit);
        position.marks[cell] = hints.candidates.in(cell)-position.proved[cell];
    }
    return true;
}

} // namespace sudoduel::test
