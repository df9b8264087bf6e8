#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"

namespace sudoduel {

std::optional<Refusal> findAbilityRefusal(const MatchState &state, const Command &command,
                                          action::UseAbility use);

/// Pays for an ability that is not refused, and carries it out.
/// Replays depend on the order in which this draws the dice; see docs/rules.md.
void useAbility(MatchState &state, const Command &command, action::UseAbility use, Events &events);

/// Lets the running abilities keep up with a command that has just been applied.
void updateAbilities(MatchState &state, Millis now);

} // namespace sudoduel
