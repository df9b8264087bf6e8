#pragma once

#include "core/match/command.h"

#include <vector>

namespace sudoduel {

/// A moment at which a seat filled a cell or used an ability.
struct Milestone
{
    Millis at{};
    /// Cells filled so far.
    int filled = 0;
    std::optional<Ability> ability;
};

/// Each seat's milestones, in order.
std::vector<std::vector<Milestone>> timelineOf(const Replay &replay);

} // namespace sudoduel
