#pragma once

#include "tests/simulation/simulated_player.h"

namespace sudoduel::test {

/// How a series stood a while after one of its matches.
struct SeriesStage
{
    /// Of that match, by the host's list.
    std::optional<TeamIndex> winner;
    /// As each of those saw it who were still there.
    std::vector<Room> rooms;

    bool hasEveryone() const { return !rooms.empty() && rooms.front().isFull(); }
};

/// What came of one simulated match.
struct Aftermath
{
    /// The host first.
    std::vector<PlayerLog> players;
    /// If it was part of a series: every match of that, until it was won or someone had gone.
    std::vector<SeriesStage> series;
    /// Those that began, each with the player that it struck.
    std::vector<Incident> incidents;

    /// Someone closed their list alone, and the lists differ: they never heard from each other again.
    bool partedForGood() const;
    QString describe() const;
};

/// Nothing twice, out of order or made up. What follows a takeover is a bot's, and in co-op there is none.
bool holdsOnlyWhatWasMade(const Replay &list, const PlayerLog &log);
bool keepsWhatWasConfirmed(const Replay &list, const PlayerLog &log);

/// Each promise that was broken, in words.
QStringList findingsOf(const FaultPlan &plan, const Aftermath &aftermath);

} // namespace sudoduel::test
