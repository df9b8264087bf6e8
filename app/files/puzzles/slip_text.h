#pragma once

#include "core/binary/solver.h"
#include "core/puzzle/grid.h"

#include <QString>

namespace sudoduel {

// Each is a sentence or two that tell the user where to look in a puzzle that was copied wrongly. They are
// empty if nothing stands out.

/// For any clues; it has something to say only if they have no solution.
QString pointAtSlip(const Grid &clues);
/// For a puzzle that has these solutions: none, or several.
QString pointAtSlip(Budget &budget, const BinaryPuzzle &puzzle, const BinarySolutions &solutions);

} // namespace sudoduel
