#pragma once

#include "core/match/event.h"
#include "core/match/match_state.h"
#include "core/sudoku/candidates.h"

// The rules of Sudokill, beyond those of rules.h.

namespace sudoduel {

std::optional<Refusal> findSudokillRefusal(const MatchState &state, const Command &command);
void applyToSudokill(MatchState &state, const Command &command, Events &events);

/// Ends the match if the grid is full, or the seat to move has no digit that does not clash.
void endIfStuck(MatchState &state, Millis at);

/// Those of the empty cells in which the next digit may go.
CellSet cellsInReach(CellSet empty, std::optional<Cell> lastPlaced);

} // namespace sudoduel
