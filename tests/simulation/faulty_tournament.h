#pragma once

#include "core/tournament/plan.h"

#include <QStringList>

namespace sudoduel::test {

/// What a run of seeds came to. The kinds of tournament take turns by the seed.
struct TournamentCampaign
{
    /// Small tournaments whose lobby and entrants are killed, cut off and put to sleep, while the organiser
    /// pauses and removes.
    static TournamentCampaign run(std::uint64_t first, int count);
    /// Tournaments of 64, whose lobby is killed once.
    static TournamentCampaign runFull(std::uint64_t first, int count);

    /// For reports_campaign.
    QString summary() const;

    /// A line for each tournament that broke a promise, with its seed and its plan.
    QStringList failures;
    int tournaments = 0;
    int played = 0;
    int walkovers = 0;
    int replayed = 0;
    int lobbyKills = 0;
    int entrantKills = 0;
};

} // namespace sudoduel::test
