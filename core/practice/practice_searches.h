#pragma once

#include "core/people/digit_search.h"
#include "core/practice/practice_game.h"

namespace sudoduel {

/// A search for each cell of a Sudoku, when it first got its right digit, and one more if the game is
/// unfinished. Left out are cells that were filled together, and searches on a board with a wrong entry.
std::vector<DigitSearch> searchesOf(const Grid &clues, std::span<const PracticeMove> moves);

} // namespace sudoduel
