#pragma once

#include "tests/simulation/findings.h"

namespace sudoduel::test {

/// Plays the match that follows from `seed`, with the production host, clients, lobby and bots.
Aftermath playFaultyMatch(std::uint64_t seed, Mode mode, RulesetId rules = RulesetId::Classic);
/// The same for a plan of any kind. The seed decides the network's delays, the puzzles and the bots' moves.
Aftermath playFaultyMatch(std::uint64_t seed, const FaultPlan &plan);

/// What happened in the matches of one mode. Commands and endings are counted in one player's list.
struct Tally
{
    void add(const Aftermath &aftermath);

    int matches = 0;
    int rejoins = 0;
    int rated = 0;
    int partedForGood = 0;
    int sharedMachines = 0;
    int sleeps = 0;
    int takeovers = 0;
    int standInMoves = 0;
    int timeOuts = 0;
    int evened = 0;
    int series = 0;
    /// The others lost a player.
    int seriesWon = 0;
    std::map<EndReason, int> endings;
};

/// What a run of seeds came to.
struct Campaign
{
    /// Unless there is `only` one mode, those that have the rules take turns by the seed.
    static Campaign run(std::uint64_t first, int count, std::optional<Mode> only = {},
                        RulesetId rules = RulesetId::Classic);

    /// A line for each match that broke a promise, with its seed, its mode and its plan.
    QStringList failures;
    std::map<Mode, Tally> tallies;
};

} // namespace sudoduel::test
