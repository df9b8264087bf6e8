#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"

// Changes to a grid, whatever they score. Seats that share a grid each hold a copy, which these keep equal.

namespace sudoduel {

/// The seat on whose grid a command works.
SeatIndex gridSeatOf(const Command &command);

/// Its own, or a teammate's once its own is full. `grid` may be any number.
bool mayWorkOn(const MatchState &state, SeatIndex seat, SeatIndex grid);

/// Why the seat may not touch that grid, or that cell of it.
std::optional<Refusal> findGridRefusal(const MatchState &state, const Command &command);

/// Also clears the jottings that the digit rules out. `by` is absent if the game fills the cell.
void writeDigit(MatchState &state, SeatIndex grid, Cell cell, Digit digit, std::optional<SeatIndex> by);

/// Teammates on one grid share their jottings; opponents keep their own.
void toggleJotting(MatchState &state, SeatIndex grid, action::Jot jot);
void clearJottings(MatchState &state, SeatIndex grid, Cell cell);
/// Takes away the cell's first-try bonus.
void touchCell(MatchState &state, SeatIndex grid, Cell cell);

} // namespace sudoduel
