#pragma once

#include "core/vocabulary.h"

// What a tournament can make a lobby do. docs/tournaments.md lists them.

namespace sudoduel::limits {

/// How long a match that is due waits for an entrant.
constexpr Millis noShowTime = 60s;

/// Entrants and the organiser can follow it all the same.
constexpr int tournamentFollowers = 256;
constexpr Millis tournamentUpdateInterval = 500ms;
/// A whole knockout, or a round robin of 16; for the organiser, a round robin of 64.
constexpr int listedFixtures = 128;
constexpr int fixturesForOrganiser = 2016;

} // namespace sudoduel::limits
