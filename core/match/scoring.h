#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"

namespace sudoduel {

// Classic's figures. In a match, ask the match's ruleset.
constexpr int firstTryPoints = 2;
constexpr int laterTryPoints = 1;
constexpr int unitPoints = 5;
constexpr Millis freezePerMistake = 2s;
constexpr Millis longestFreeze = 10s;

/// Tries a digit in an empty cell: it scores, or it freezes.
void placeDigit(MatchState &state, const Command &command, action::Place place, Events &events);

/// Fills an empty cell for no cell points. Units that it completes pay.
void fillByHint(MatchState &state, SeatIndex seat, Cell cell, Events &events);

/// The first of the ruleset's deciders in which the teams are not level.
std::optional<Decider> deciderOf(const MatchState &state);
/// Who is ahead by that.
std::optional<TeamIndex> leaderOf(const MatchState &state);

} // namespace sudoduel
