#pragma once

#include "tests/simulation/findings.h"

namespace sudoduel::test {

/// Plays the match that follows from `seed`, with the production host, clients, lobby and bots.
Aftermath playFaultyMatch(std::uint64_t seed);

/// What a run of seeds came to.
struct Campaign
{
    static Campaign run(std::uint64_t first, int count);

    /// A line for each match that broke a promise, with its seed and its plan.
    QStringList failures;
    int rejoins = 0;
    int rated = 0;
    int partedForGood = 0;
    std::map<EndReason, int> endings;
};

} // namespace sudoduel::test
