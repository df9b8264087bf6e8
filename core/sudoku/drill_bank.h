#pragma once

#include "core/sudoku/technique.h"

namespace sudoduel {

/// A few puzzles that need the technique, for when a short search finds none.
std::vector<Grid> bankedPuzzles(Technique technique);

} // namespace sudoduel
