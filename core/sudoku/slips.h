#pragma once

#include "core/sudoku/candidates.h"

#include <vector>

namespace sudoduel {

/// For clues with no solution: each change of one clue's digit that leaves exactly one, in reading order.
std::vector<Candidate> findCorrections(const Grid &clues);

} // namespace sudoduel
