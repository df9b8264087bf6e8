#pragma once

#include "core/binary/line_board.h"
#include "core/binary/solver.h"

namespace sudoduel {

LineLogic lineLogicOf(const BinaryPuzzle &puzzle);

/// Finds up to `limit` ways to complete the board. The seed decides only which come first.
BinarySolutions searchLines(const LineLogic &logic, const BitGrid &board, int limit, std::uint64_t seed = 0);

} // namespace sudoduel
