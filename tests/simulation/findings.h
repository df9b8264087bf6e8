#pragma once

#include "tests/simulation/simulated_player.h"

namespace sudoduel::test {

/// What came of one simulated match.
struct Aftermath
{
    /// The host first.
    std::vector<PlayerLog> players;

    /// Someone closed their list alone, and the lists differ: they never heard from each other again.
    bool partedForGood() const;
    QString describe() const;
};

/// Each promise that was broken, in words.
QStringList findingsOf(const FaultPlan &plan, const Aftermath &aftermath);

} // namespace sudoduel::test
