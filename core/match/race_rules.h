#pragma once

#include "core/match/event.h"
#include "core/match/race_state.h"

// The rules of a race, of which a duel is the smallest. Match is the way to use them.

namespace sudoduel {

/// How long after the first finish, or the time limit, a move made before it is still accepted.
constexpr Millis closingTime = 250ms;

/// `setup` must be free of errors.
RaceState startRace(const Setup &setup);

/// The command's times must already be in order.
std::optional<Refusal> findRefusal(const RaceState &state, const Command &command);
Events applyToRace(RaceState &state, const Command &command);

std::optional<Outcome> outcomeOfRace(const RaceState &state, Millis now);

} // namespace sudoduel
