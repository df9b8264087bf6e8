#pragma once

#include "core/match/ruleset.h"

#include <vector>

namespace sudoduel::test {

/// It has every ability there is, and no figure that is Classic's.
inline const Ruleset &madeUpRuleset()
{
    static constexpr std::array<Millis, 2> freezes{500ms, 7s};
    static constexpr std::array atTime{Decider::FewerMistakes, Decider::MoreCells};
    static const std::vector<AbilityTerms> abilities = [] {
        std::vector<AbilityTerms> all;
        all.reserve(abilityRules.size());
        for (const AbilityRule &rule : abilityRules) {
            const int cost = 4 + static_cast<int>(indexOf(rule.ability));
            all.push_back({rule.ability, cost, 3s, rule.duration / 5, rule.strength + 1, rule.onset / 2});
        }
        return all;
    }();
    static const Ruleset ruleset{.id = RulesetId{200},
                                 .race = {.firstTry = 4, .laterTry = 3, .unit = 11},
                                 .freezes = freezes,
                                 .atTime = atTime,
                                 .abilities = abilities,
                                 .scored = {.validFill = 3, .miss = -5, .hint = -7, .passesForAFreeCell = 2}};
    return ruleset;
}

} // namespace sudoduel::test
