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
    /// How many moves it looks ahead in Sudokill.
    int foresight = 2;
    /// For balancing teams. A level beats the one below nine times in ten, which is about 380 points.
    int rating = 1500;
};

constexpr int lowestBotLevel = 1;
constexpr int highestBotLevel = 5;
constexpr int middleBotLevel = 3;

constexpr BotSkill skillOfLevel(int level)
{
    assert(level >= lowestBotLevel && level <= highestBotLevel);
    constexpr std::array<BotSkill, highestBotLevel> skills{{
        {4800ms, 6, 25, 0, 740},
        {3750ms, 5, 20, 1, 1120},
        {2900ms, 4, 15, 2, 1500},
        {2250ms, 3, 10, 4, 1880},
        {1720ms, 2, 6, 6, 2260},
    }};
    return skills[level - lowestBotLevel];
}

} // namespace sudoduel
