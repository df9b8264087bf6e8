#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"

// The rules of a duel, of teams, of races and of co-op, beyond those of rules.h.

namespace sudoduel {

std::optional<Refusal> findRaceRefusal(const MatchState &state, const Command &command);
void applyToRace(MatchState &state, const Command &command, Events &events);

} // namespace sudoduel
