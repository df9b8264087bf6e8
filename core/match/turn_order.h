#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"

// Whose move it is, from the throw on. A lone player is always to move.

namespace sudoduel {

/// Refuses a throw or a time-out that is not due, and any other command unless its seat is to move.
std::optional<Refusal> findTurnRefusal(const MatchState &state, const Command &command);

/// Deals with a throw, or with the time-out of one. False if the throw has already been decided.
bool settleThrow(MatchState &state, const Command &command);

/// Adds the turn's time to its seat's, and starts the next seat's turn.
void passTurn(MatchState &state, Millis at);

/// The time-out that the host owes if no other command comes first.
std::optional<Command> nextTimeOut(const MatchState &state);

} // namespace sudoduel
