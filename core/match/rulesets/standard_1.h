#pragma once

#include "core/match/rulesets/classic.h"

// Rules for players of any pace. docs/balance.md says how they were tuned. Once released, nothing here may
// change.

namespace sudoduel::standard1 {

using enum Ability;

inline constexpr auto freezes = std::to_array<Millis>({3s, 8s, 20s, 30s});

inline constexpr std::array atTime{Decider::MoreProgress, Decider::FewerMistakes};

inline constexpr auto abilities = std::to_array<AbilityTerms>({
    {.ability = Peek, .cost = 20, .cooldown = 55s, .duration = 10s, .strength = 2, .restsLongerBelow = 38},
    {.ability = Rotate, .cost = 20, .cooldown = 50s, .duration = 3s, .restsLongerBelow = 70},
    {.ability = Redact,
     .cost = 20,
     .cooldown = 50s,
     .duration = 13s,
     .onset = redactSweep,
     .lastsLongerBelow = 57},
    {.ability = Shield, .cost = 25, .cooldown = 70s, .strength = 100},
    {.ability = Double, .cost = 25, .cooldown = 45s, .duration = 45s, .strength = 2, .endsRests = true},
    {.ability = Hint, .cost = 25, .cooldown = 100s, .strength = 1, .restsLongerBelow = 30},
    {.ability = Erase, .cost = 45, .cooldown = 75s, .duration = 8s, .strength = 33, .lastsLongerBelow = 56},
    {.ability = Blind, .cost = 45, .cooldown = 75s, .duration = 8s},
    {.ability = Lock, .cost = 45, .cooldown = 75s, .duration = 45s, .longestStandstill = 5s},
});

inline constexpr Ruleset ruleset{
    .id = RulesetId::Standard1,
    .race = {.firstTry = 7, .laterTry = 5, .unit = 2, .start = 15},
    .freezes = freezes,
    .atTime = atTime,
    .abilities = abilities,
    .scored = classic::ruleset.scored,
    .fitting = Fitting{.usualToFill = 42, .usualPace = 5s, .longestFreeze = 20s},
    .freezeHidesBoard = true,
    .respite = 10s,
    .guessWeight = 3,
    .guessReward = 30,
};

} // namespace sudoduel::standard1
