#pragma once

#include "tests/support/simulation.h"

namespace sudoduel::test {

/// A second model of a person, which shares nothing with the bots or with core/people. It takes the digits in
/// turn and cross-hatches each box, then goes through the fullest lines, one look at a time. Looks have
/// heavy-tailed times and overlook things. Its one fitted figure is the time of a look, which is set so that
/// it has `pace` on duel puzzles.
///
/// Even matches, guessing and Lock were tuned with it as well as with the bots.
Player scanningPlayer(Pace pace, std::uint64_t seed);

} // namespace sudoduel::test
