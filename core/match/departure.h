#pragma once

#include "core/match/match.h"

// What a list says of a seat that was last heard at `lastHeard` and has been given up on at `now`.

namespace sudoduel {

/// The verdict that ends the match, dated so that it counts even if the clock ran out while the seat was
/// missing. Nothing if the match was decided before that, or by a move since.
std::optional<Command> departureOf(const Match &match, SeatIndex seat, Millis lastHeard, Millis now);

/// The host's verdict, which leaves a race, or a match with teammates, running. Nothing if the seat was there
/// at the end.
std::optional<Command> verdictOnAbsence(const Match &match, SeatIndex seat, Millis lastHeard, Millis now);

/// The list as a side keeps it that has lost the others for good: with that verdict, and without
/// whatever the seat achieved unseen that would stand in its way.
Replay withDeparture(Replay replay, SeatIndex seat, Millis lastHeard, Millis now);

/// How many commands the seat itself has made; verdicts on it do not count.
int movesBy(const Replay &replay, SeatIndex seat);

} // namespace sudoduel
