#pragma once

#include "core/learn/topic.h"
#include "core/people/digit_search.h"

#include <stop_token>
#include <vector>

// What a player's moves needed, and what that cost them. docs/learn.md gives the method and its limits.

namespace sudoduel {

/// One topic's part in one game.
struct Need
{
    Topic topic;
    /// The right digits that took it.
    int moves = 0;
    /// These two are from positions in which it was the easiest way on, whatever the player found instead.
    int hints = 0;
    Millis lost{};

    bool operator==(const Need &) const = default;
};

/// From the easiest topic to the hardest, for one player's searches in the order of the game.
/// Slow for a hard puzzle. Empty if it was stopped.
std::vector<Need> needsOf(std::span<const DigitSearch> searches, bool allowsUniqueness = true,
                          const std::stop_token &stop = {});

} // namespace sudoduel
