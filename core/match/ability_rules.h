#pragma once

#include "core/match/event.h"
#include "core/match/race_state.h"

namespace sudoduel {

std::optional<Refusal> findAbilityRefusal(const RaceState &state, const Command &command,
                                          action::UseAbility use);

/// Pays for an ability that is not refused, and carries it out.
/// Replays depend on the order in which this draws the dice; see docs/rules.md.
void useAbility(RaceState &state, const Command &command, action::UseAbility use, Events &events);

/// The opponent who shares the seat's puzzle, or else the first one.
SeatIndex rivalOf(const Setup &setup, SeatIndex seat);

} // namespace sudoduel
