#pragma once

#include "core/match/rulesets/classic.h"

// Rules for players of any pace. docs/balance.md says how they were tuned. Once released, nothing here may
// change.

namespace sudoduel::standard1 {

inline constexpr auto freezes = std::to_array<Millis>({3s, 8s, 15s, 20s, 30s});

inline constexpr std::array atTime{Decider::MoreProgress, Decider::FewerMistakes};

inline constexpr auto abilities = std::to_array<AbilityTerms>({
    {.ability = Ability::Peek, .cost = 20, .cooldown = 40s, .duration = 10s, .cellsPerStrength = 30},
    {.ability = Ability::Rotate, .cost = 20, .cooldown = 40s, .duration = 2s, .cellsPerStrength = 50},
    {.ability = Ability::Redact, .cost = 20, .cooldown = 40s, .duration = 12s, .onset = redactSweep},
    {.ability = Ability::Shield, .cost = 30, .cooldown = 45s},
    {.ability = Ability::Double,
     .cost = 30,
     .cooldown = 60s,
     .duration = 30s,
     .strength = 2,
     .endsRests = true},
    {.ability = Ability::Hint, .cost = 30, .cooldown = 60s, .cellsPerStrength = 30},
    {.ability = Ability::Erase, .cost = 45, .cooldown = 60s, .duration = 15s, .strength = 12},
    {.ability = Ability::Blind, .cost = 45, .cooldown = 60s, .duration = 8s},
    {.ability = Ability::Lock, .cost = 45, .cooldown = 60s, .duration = 30s, .longestStandstill = 5s},
});

inline constexpr Ruleset ruleset{
    .id = RulesetId::Standard1,
    .race = {.firstTry = 6, .laterTry = 4, .unit = 3, .start = 10},
    .freezes = freezes,
    .atTime = atTime,
    .abilities = abilities,
    .scored = classic::ruleset.scored,
    .fitting = Fitting{.usualToFill = 40, .usualPace = 5s, .longestFreeze = 40s},
    .freezeHidesBoard = true,
    .respite = 10s,
};

} // namespace sudoduel::standard1
