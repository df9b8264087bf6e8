#include "core/bot/skill.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Below level 1 the rating goes on falling, more slowly, since all who are that slow lose to it anyway.
constexpr BotSkill slowestSkill{slowestPace, 6, 25, 0, 100};

BotSkill skillBetween(const BotSkill &slower, const BotSkill &faster, Pace pace)
{
    const auto mixed = [&](int BotSkill::*figure) {
        return slower.*figure
               + static_cast<int>((faster.*figure - slower.*figure) * (slower.pace - pace)
                                  / (slower.pace - faster.pace));
    };
    return {pace, mixed(&BotSkill::mistakePercent), mixed(&BotSkill::jotPercent), mixed(&BotSkill::foresight),
            mixed(&BotSkill::rating)};
}

BotSkill plainSkillOf(Pace pace)
{
    BotSkill slower = slowestSkill;
    for (int level = lowestBotLevel; level <= highestBotLevel; ++level) {
        if (pace >= skillOfLevel(level).pace)
            return skillBetween(slower, skillOfLevel(level), pace);
        slower = skillOfLevel(level);
    }
    slower.pace = pace;
    return slower;
}

} // namespace

BotSkill skillOfPace(Pace pace, Habit habit)
{
    BotSkill skill = plainSkillOf(std::clamp(pace, fastestPace, slowestPace));
    skill.habit = habit;
    if (habit == Habit::JotsEverything)
        skill.jotPercent = 90;
    if (habit == Habit::Hasty)
        skill.mistakePercent += 4;
    return skill;
}

} // namespace sudoduel
