#pragma once

#include "tests/support/simulation.h"

namespace sudoduel::test {

/// A third model of a person. It asks what can go in a cell, where the others ask where a digit can go. It
/// prefers cells in full units and near the last one, and does not return to a cell until something changes
/// around it. Typing takes it the same time at every pace, so a slow one is slow only at looking. Its one
/// fitted figure is the time of a look, which is set so that it has `pace` on duel puzzles.
///
/// It is here to check the rules, so no figure of theirs may be tuned with it.
Player probingPlayer(Pace pace, std::uint64_t seed);

} // namespace sudoduel::test
