#pragma once

#include "app/desktop/match/race/race_standing.h"

namespace sudoduel {

/// How a finished contest went, by the measure that was on show while it ran.
struct RaceHistory
{
    /// A cell was filled, an ability used or a mistake made.
    struct Step
    {
        Millis at{};
        TeamIndex team = 0;
        std::optional<Ability> ability;
        bool isMistake = false;
        /// Just after it.
        RaceStanding standing;
    };

    /// In order.
    std::vector<Step> steps;
    /// How often a clear lead passed from one side to the other.
    int leadChanges = 0;

    /// The replay must be of a contest, with a setup that has passed findError().
    static RaceHistory of(const Replay &replay);

    RaceStanding standingAt(Millis time) const;
};

} // namespace sudoduel
