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

/// The progress of a full grid with no mistakes.
constexpr int fullProgress = 10'000;

/// The share of its puzzle's empty cells that have been filled on the seat's grid, less a cell for each of
/// the seat's mistakes. It may be negative.
int progressOf(const MatchState &state, SeatIndex seat);

/// The higher, the better. Points are its team's.
int standingOfSeat(const MatchState &state, SeatIndex seat, Decider decider);

/// The first of the ruleset's deciders in which two teams are not level.
std::optional<Decider> deciderOf(const MatchState &state);
/// Who is ahead by that. With places, who has the first.
std::optional<TeamIndex> leaderOf(const MatchState &state);

} // namespace sudoduel
