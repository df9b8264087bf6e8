#pragma once

#include "app/desktop/match/race/race_history.h"
#include "app/desktop/match/race/race_tracker.h"

#include <QCoreApplication>

namespace sudoduel {

/// A race in the user's language. `own` is the side that is called "you": none for an onlooker.
class RaceWording
{
    Q_DECLARE_TR_FUNCTIONS(RaceWording)

public:
    /// Its one player, or "Ann's team".
    static QString nameOf(const SeatView &view, TeamIndex team);
    static QString percent(int value);
    /// "Ann 40 %, Bo 35 %".
    static QString shares(const std::array<QString, teamCount> &names, const RaceStanding &standing);
    /// Two or three words on who leads or has won. `leaderName` is that side's, shortened to fit.
    static QString lead(const RaceStanding &standing, const QString &leaderName,
                        std::optional<TeamIndex> own);
    /// A sentence to be spoken. `view` is the one that brought the news.
    static QString of(RaceNews news, const SeatView &view, std::optional<TeamIndex> own);
    /// All that the chart of a race shows, in sentences.
    static QString story(const RaceHistory &history, const std::array<QString, teamCount> &names, Millis end);

private:
    static QString marksOf(const RaceHistory &history, TeamIndex team, const QString &name);
};

} // namespace sudoduel
