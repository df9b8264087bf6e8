#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"

// What all modes have in common: jotting, giving up, verdicts and the end. The rest is passed on to the
// rules of the mode's Play. Match is the way to use them.

namespace sudoduel {

/// How long after the first finish, or the time limit, a move made before it is still accepted.
constexpr Millis closingTime = 250ms;

/// `setup` must be free of errors.
MatchState startMatch(const Setup &setup);
/// With other figures than the setup names. `ruleset` must outlive the state.
MatchState startMatch(const Setup &setup, const Ruleset &ruleset);

/// The command's times must already be in order.
std::optional<Refusal> findRefusal(const MatchState &state, const Command &command);
Events applyCommand(MatchState &state, const Command &command);

std::optional<Outcome> outcomeOfState(const MatchState &state, Millis now);

} // namespace sudoduel
