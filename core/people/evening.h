#pragma once

#include "core/people/pace.h"
#include "core/people/tailoring.h"

#include <span>
#include <vector>

// Puzzles for rivals of different paces. A cell takes some entering and some looking, and people differ in
// which of the two their time goes on. So a puzzle that is to take half as long gets half the cells and half
// the looking: then it takes half as long for all of them. Peers check each other's, so these results are
// part of `standard-1`.

namespace sudoduel {

/// A grid has only so many cells, and a few cells cannot take much looking. So this is about the longest that
/// puzzles can take two such players.
Millis longestEvenTime(Pace faster, Pace slower);

/// For each of the paces, of which the fastest comes first, a puzzle that takes it about `time`. They have
/// one solution, each has all the clues of the one before, and scanning boxes solves them. The search is
/// bounded, and equal times count for more in it than cells in proportion.
std::vector<TailoredPuzzle> evenPuzzles(std::span<const Pace> paces, Millis time, Random &random);

} // namespace sudoduel
