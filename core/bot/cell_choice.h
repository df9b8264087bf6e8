#pragma once

#include "core/match/seat_view.h"
#include "core/sudoku/candidates.h"

namespace sudoduel {

/// The next digit that a bot will work out.
struct CellChoice
{
    Candidate candidate;
    /// How long that takes, in percent of the bot's pace.
    int effortPercent = 100;
};

/// For a digit that Peek shows.
constexpr int copyEffort = 40;

/// Whether its cell is empty and in sight, and its digit is not locked.
bool isPlaceable(const SeatView &view, Candidate candidate);

/// Chooses from what the view shows. Gives nothing if no digit can be both found and placed.
std::optional<CellChoice> chooseCell(const SeatView &view, Random &random);

} // namespace sudoduel
