#pragma once

#include "core/match/setup.h"

#include <span>
#include <vector>

namespace sudoduel {

/// Each player's team, in the split into two equal teams whose rating sums are closest. The first
/// player is on team 0. The count must be even; every split is tried, so it should be small.
std::vector<TeamIndex> splitIntoTeams(std::span<const double> ratings);

} // namespace sudoduel
