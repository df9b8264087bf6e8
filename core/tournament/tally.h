#pragma once

#include <vector>

namespace sudoduel {

constexpr int pointsForWin = 2;
constexpr int pointsForDraw = 1;
/// In an arena, a game counts double after so many wins in a row.
constexpr int winsToDouble = 2;
constexpr int latestPointsKept = 8;

/// How one entrant stands.
struct EntrantTally
{
    /// From 1. No two entrants share one.
    int rank = 0;
    int points = 0;
    /// A walkover counts as a game, and a bye does not.
    int games = 0;
    int wins = 0;
    int draws = 0;
    /// Wins in a row, up to now.
    int streak = 0;
    /// What the latest games brought, oldest first.
    std::vector<int> latestPoints;

    bool operator==(const EntrantTally &) const = default;
};

} // namespace sudoduel
