#pragma once

#include "tests/simulation/simulated_player.h"

namespace sudoduel::test {

/// What came of one simulated match.
struct Aftermath
{
    std::array<PlayerLog, 2> players;
    /// Whether each player's program was running at the end.
    std::array<bool, 2> running{};
    /// From the lobby's database.
    std::array<int, 2> ratedGames{};

    /// At least one closed its list alone, and the lists differ: they never heard from each other again.
    bool partedForGood() const;
    QString describe() const;
};

/// Each promise that was broken, in words.
QStringList findingsOf(const FaultPlan &plan, const Aftermath &aftermath);

} // namespace sudoduel::test
