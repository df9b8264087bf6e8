#include "core/sudoku/solver.h"

#include "core/sudoku/completion.h"
#include "core/sudoku/solver_paths.h"

#include <cassert>

namespace sudoduel {

Solutions solve(const Grid &clues, int limit)
{
    // So many without a solution suggest that the guesses are in the wrong part of a sparse grid.
    constexpr int mostGuesses = 10'000;
    return solveWithPatience(clues, limit, mostGuesses);
}

bool staysUniqueWithout(const Grid &clues, CellSet cells)
{
    assert(cells.isSubsetOf(clues.filledCells()));
    // Each cell in turn is the last that differs, so that no part of the search is done twice.
    Grid fewer = clues;
    for (const Cell cell : cells) {
        fewer.clear(cell);
        bands::Hunt hunt{.limit = 1, .ruledOut = Candidate{cell, *clues.at(cell)}};
        bands::fastestSolverPath().search(fewer, hunt);
        if (hunt.solutions.count > 0)
            return false;
    }
    return true;
}

std::optional<Grid> uniqueSolution(const Grid &clues)
{
    const Solutions solutions = solve(clues);
    return solutions.count == 1 ? std::optional(solutions.first) : std::nullopt;
}

} // namespace sudoduel
