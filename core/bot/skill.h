#pragma once

#include "core/people/pace.h"

#include <array>
#include <cassert>
#include <cstdint>

namespace sudoduel {

/// What sets a bot apart from others of its pace, in a race.
enum class Habit : std::uint8_t {
    None,
    /// Jots before nearly every digit, so Erase hurts it.
    JotsEverything,
    /// Thinks a little faster, and slips more often.
    Hasty,
    /// Uses no other ability while that would delay its elite one.
    SavesForElite,
    /// Uses whatever it can afford, at once.
    SpendsAtOnce,
    /// Is slower on an empty grid, and faster on a full one.
    FinishesFast,
    /// Takes just its pace over every cell, however easy. Not under Classic.
    Steady,
};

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
    Habit habit = Habit::None;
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

/// A bot of any pace. Its other figures are those of the levels on either side of it.
BotSkill skillOfPace(Pace pace, Habit habit = Habit::None);

} // namespace sudoduel
