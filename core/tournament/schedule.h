#pragma once

#include "core/tournament/fixture.h"

#include <vector>

// Stored tournaments name fixtures by their position, so these lists never change.

namespace sudoduel {

/// Round after round, and from top to bottom. Entrants are seeded in their order: the first meets the last,
/// the first two can meet only in the final, and the byes go to the first.
std::vector<Fixture> bracketFor(int entrants);

/// Moves each winner into their next fixture. One whose sides change starts afresh.
void advanceWinners(std::vector<Fixture> &bracket);

/// Everyone meets everyone once, and has one fixture in each round. With an odd number, one of them is a bye.
std::vector<Fixture> roundRobinFor(int entrants);

} // namespace sudoduel
