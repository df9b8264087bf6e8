#pragma once

#include "core/sudoku/technique.h"

namespace sudoduel {

/// Uses of these techniques, none of them spare, after which a single fills the cell. No other cell is filled
/// on the way. The techniques are tried in the order given. Nothing if they do not suffice.
std::optional<Steps> stepsToCell(const Candidates &candidates, Cell cell,
                                 std::span<const Technique> techniques);

} // namespace sudoduel
