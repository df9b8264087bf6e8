#pragma once

#include "core/learn/progress.h"

namespace sudoduel {

struct DrillOffer
{
    enum class Reason : std::uint8_t {
        /// It has cost hints or time in recent games.
        Trouble,
        /// Its last round was failed.
        Retry,
        /// It was passed, and its gap is over.
        Refresher,
    };

    Topic topic;
    Reason reason = Reason::Trouble;

    bool operator==(const DrillOffer &) const = default;
};

/// The drill that would help most: the easiest topic that gives at least half as much trouble as the worst,
/// or else the one that has been due longest. Nothing if no drill is worth the player's time today.
std::optional<DrillOffer> drillToOffer(const LearningProgress &progress, Day today);

} // namespace sudoduel
