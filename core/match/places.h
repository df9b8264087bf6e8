#pragma once

#include "core/match/command.h"
#include "core/match/match_state.h"

#include <span>

// What a mode with places adds to the rules of a duel: the order of its seats, who is whose rival, and an end
// that waits for every place to be settled.

namespace sudoduel {

/// When the seat made the move that filled its grid. Always nothing in a mode without places.
std::optional<Millis> finishTimeOf(const MatchState &state, SeatIndex seat);
/// Whether it has finished or dropped out, and so only watches. Never in a mode without places.
bool isOutOfRace(const MatchState &state, SeatIndex seat);

/// Every seat, from the first place to the last; no two share one. First come those who have finished, by
/// their times, then those still racing, by the ruleset's deciders, and last those who have dropped out, the
/// latest first.
std::vector<SeatIndex> raceOrder(const MatchState &state);
/// From 1.
int placeIn(std::span<const SeatIndex> order, SeatIndex seat);

/// Whom the seat's hostile abilities hit by default: whoever is just ahead and still racing, or for the
/// leader whoever is just behind. The seat itself if nobody else is racing.
SeatIndex rivalAmong(const MatchState &state, std::span<const SeatIndex> order, SeatIndex seat);
/// The same, looking behind first.
SeatIndex chaserOf(const MatchState &state, SeatIndex seat);

/// Takes the seat of a resignation or a verdict out of the race, unless its place is settled already.
void dropOut(MatchState &state, const Command &command, EndReason reason);
/// To be called when a command has filled a cell. It ends the match once at most one seat is racing.
void noteFilledCell(MatchState &state, const Command &command);

} // namespace sudoduel
