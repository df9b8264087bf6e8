#pragma once

#include "core/binary/hints.h"
#include "core/binary/solver.h"

namespace sudoduel::test {

inline BinaryPosition startOf(const BinaryPuzzle &puzzle)
{
    return {puzzle, cluesOf(puzzle), solve(puzzle, 1).first};
}

/// Fills in the first hint until none is left, and gives the cost of each.
inline std::vector<int> followHints(BinaryPosition &position)
{
    std::vector<int> costs;
    for (BinaryHints hints = findHints(position); !hints.cells.empty(); hints = findHints(position)) {
        position.board[hints.cells.front().spot] = hints.cells.front().value;
        costs.push_back(hints.cells.front().cost());
    }
    return costs;
}

} // namespace sudoduel::test
