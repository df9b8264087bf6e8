#pragma once

#include "core/sudoku/solver.h"

// For grids with few digits and many solutions. There a contradiction can hide in one box, and a search
// that takes no notice of where it fails would first try every filling of the others.

namespace sudoduel {

/// As solve(), which falls back on it: slower on a proper puzzle, but not lost on these.
Solutions solveSparse(const Grid &grid, int limit);

/// As solve(), but turns to solveSparse() after so many guesses in a row without a solution.
Solutions solveWithPatience(const Grid &grid, int limit, int guesses);

bool canBeCompleted(const Grid &grid);

/// The lowest digit with which the grid can still be completed. It must be completable, and the cell empty.
Digit lowestValidDigit(const Grid &grid, Cell cell);

} // namespace sudoduel
