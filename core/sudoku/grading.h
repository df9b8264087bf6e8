#pragma once

#include "core/sudoku/technique_solver.h"

#include <vector>

namespace sudoduel {

/// A puzzle's grade, and what solving it by always taking the cheapest step takes.
struct Grading
{
    TechniqueSolve techniques;
    /// Steps of cost 0 or 1: the singles.
    int simpleSteps = 0;
    /// The cost of each other step, in order.
    std::vector<int> complexSteps;
    /// Orders puzzles within a grade, and rises from one grade to the next; see docs/hints.md.
    double score = 0;
};

/// `clues` must have exactly one solution. Deterministic.
Grading gradePuzzle(const Grid &clues);

} // namespace sudoduel
