#pragma once

#include "core/match/rulesets/classic.h"

namespace sudoduel::standard1 {

inline constexpr Ruleset ruleset = [] {
    Ruleset rules = classic::ruleset;
    rules.id = RulesetId::Standard1;
    return rules;
}();

} // namespace sudoduel::standard1
