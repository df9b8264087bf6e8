#pragma once

#include "core/match/ruleset.h"
#include "core/match/scored_rules.h"
#include "core/match/scoring.h"

// The rules of the first release. Nothing here may change.

namespace sudoduel::classic {

inline constexpr std::array freezes{freezePerMistake, 2 * freezePerMistake, 3 * freezePerMistake,
                                    4 * freezePerMistake, longestFreeze};

inline constexpr std::array atTime{Decider::MorePoints, Decider::MoreCells, Decider::FewerMistakes};

inline constexpr std::array abilities{
    usualTermsOf(Ability::Peek),   usualTermsOf(Ability::Rotate), usualTermsOf(Ability::Redact),
    usualTermsOf(Ability::Shield), usualTermsOf(Ability::Double), usualTermsOf(Ability::Hint),
    usualTermsOf(Ability::Erase),  usualTermsOf(Ability::Blind),  usualTermsOf(Ability::Lock),
};

inline constexpr Ruleset ruleset{
    .id = RulesetId::Classic,
    .race = {.firstTry = firstTryPoints, .laterTry = laterTryPoints, .unit = unitPoints},
    .freezes = freezes,
    .atTime = atTime,
    .abilities = abilities,
    .scored = {.validFill = validFillPoints,
               .miss = invalidFillPoints,
               .hint = hintPoints,
               .passesForAFreeCell = passesForAFreeCell},
};

} // namespace sudoduel::classic
