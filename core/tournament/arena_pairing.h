#pragma once

#include "core/tournament/tournament.h"

namespace sudoduel {

/// How long two who have just met wait for other opponents, before they meet again.
constexpr Millis waitBeforeRematch = 30s;

/// An entrant who is there, and in no match.
struct FreeEntrant
{
    EntrantIndex entrant = 0;
    Millis waited{};
};

/// The matches to start now. Whoever has waited longest gets the opponent whom they have met least often,
/// and among those the nearest in points.
std::vector<tournament_event::Paired> pairArena(const Tournament &arena, std::vector<FreeEntrant> free);

} // namespace sudoduel
