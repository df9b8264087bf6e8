#pragma once

#include "core/vocabulary.h"

#include <array>
#include <cassert>

namespace sudoduel {

struct BotSkill
{
    /// The mean time per cell when nothing hinders it.
    Millis pace{};
    /// Chances per cell.
    int mistakePercent = 0;
    int jotPercent = 0;
};

constexpr int lowestBotLevel = 1;
constexpr int highestBotLevel = 5;

constexpr BotSkill skillOfLevel(int level)
{
    assert(level >= lowestBotLevel && level <= highestBotLevel);
    constexpr std::array<BotSkill, highestBotLevel> skills{{
        {4800ms, 6, 25},
        {3750ms, 5, 20},
        {2900ms, 4, 15},
        {2250ms, 3, 10},
        {1720ms, 2, 6},
    }};
    return skills[level - lowestBotLevel];
}

} // namespace sudoduel
