#pragma once

#include "core/tournament/tally.h"
#include "core/tournament/tournament.h"

namespace sudoduel {

/// One for each entrant, in their order. Those who were removed rank last. The others rank by points, then
/// - in an arena, by more wins and by fewer games;
/// - in a round robin, by the points among those who are tied, by the strength of the opponents whom they
///   took points from (Sonneborn-Berger), and by more wins;
/// - in a knockout, where each round that is survived counts as a win, by how far the one who beat them got;
/// and last by the order of entry.
std::vector<EntrantTally> standingsOf(const Tournament &tournament);

} // namespace sudoduel
