#pragma once

#include "core/puzzle/grid.h"
#include "core/puzzle/random.h"
#include "core/vocabulary.h"

// Puzzles that take an ordinary player a given time. Scanning boxes solves them all, so none hangs on one
// step that some people see and others do not, and none has a complete unit. Peers check each other's, so
// these results are part of `standard-1`.

namespace sudoduel {

struct TailoredPuzzle
{
    Grid clues;
    Grid solution;
    /// For an ordinary player.
    Millis time{};
};

/// A new puzzle that takes about `time`, or as near to it as a bounded search comes.
TailoredPuzzle puzzleTaking(Millis time, Random &random);

} // namespace sudoduel
