#pragma once

#include "core/binary/line_board.h"
#include "core/binary/solver.h"

namespace sudoduel {

LineLogic lineLogicOf(const BinaryPuzzle &puzzle);

/// Finds up to `limit` ways to complete the board. The seed decides only which come first. The generators
/// draw on that order, so it must never change.
BinarySolutions searchLines(const LineLogic &logic, const BitGrid &board, int limit, std::uint64_t seed = 0);
/// The same for a board that may be far harder, with every check that the logic has.
BinarySolutions searchLinesWithin(Budget &budget, const LineLogic &logic, const BitGrid &board, int limit);

} // namespace sudoduel
