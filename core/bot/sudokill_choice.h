#pragma once

#include "core/puzzle/random.h"
#include "core/sudoku/candidates.h"

namespace sudoduel {

/// One of the legal moves that turn out best within `foresight` moves, its own included. There must be one.
/// The work is bounded, so on an open grid it looks less far.
Candidate chooseSudokillMove(const Grid &grid, std::optional<Cell> lastPlaced, int foresight, Random &random);

} // namespace sudoduel
