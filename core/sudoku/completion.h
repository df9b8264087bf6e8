#pragma once

#include "core/puzzle/grid.h"

// For grids with few digits and many solutions. There a contradiction can hide in one box, and a search
// that takes no notice of where it fails would first try every filling of the others.

namespace sudoduel {

bool canBeCompleted(const Grid &grid);

/// The lowest digit with which the grid can still be completed. It must be completable, and the cell empty.
Digit lowestValidDigit(const Grid &grid, Cell cell);

} // namespace sudoduel
