#pragma once

#include "core/puzzle/cell_set.h"

// What can be seen among the places of one digit. A deal asks this some hundred thousand times, so it is
// worked out without a branch.

namespace sudoduel {

/// Those of `places` that are alone in their unit.
CellSet aloneInBoxes(CellSet places);
CellSet aloneInRows(CellSet places);
CellSet aloneInColumns(CellSet places);

/// The cells that lose the digit because another box has all its places in their line.
CellSet pointedAt(CellSet places);

} // namespace sudoduel
