#include "core/match/ruleset.h"

#include "core/match/rulesets/classic.h"
#include "core/match/rulesets/standard_1.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// In the order of RulesetId.
constexpr std::array rulesets{classic::ruleset, standard1::ruleset};
static_assert(rulesets.size() == rulesetIds.size() && isInEnumOrder(rulesets, &Ruleset::id),
              "Each ruleset needs an id and a row, in the order of RulesetId.");

constexpr bool isComplete(const Ruleset &ruleset)
{
    std::array<bool, allTiers.size()> hasTier{};
    // An ability that has no row in abilityRules fails to compile here.
    for (const AbilityTerms &terms : ruleset.abilities)
        hasTier.at(indexOf(abilityRules.at(indexOf(terms.ability)).tier)) = true;
    return std::ranges::count(hasTier, false) == 0 && !ruleset.freezes.empty() && !ruleset.atTime.empty()
           && ruleset.scored.passesForAFreeCell > 0;
}
static_assert(std::ranges::all_of(rulesets, isComplete));

constexpr int roundedQuotient(int dividend, int divisor)
{
    return (dividend + divisor / 2) / divisor;
}

Millis grownFreeze(Millis stated, Pace pace, const Fitting &fitting)
{
    return stated * std::max(pace, fitting.usualPace).count() / fitting.usualPace.count();
}

} // namespace

AbilityTerms AbilityTerms::forPuzzle(int toFill) const
{
    const auto stretched = [toFill](Millis time, int below) -> Millis {
        return toFill > 0 && toFill < below ? std::chrono::floor<std::chrono::seconds>(time * below / toFill)
                                            : time;
    };
    AbilityTerms fitted = *this;
    fitted.cooldown = stretched(cooldown, restsLongerBelow);
    fitted.duration = std::min(stretched(duration, lastsLongerBelow), 2 * duration);
    return fitted;
}

Millis Ruleset::freezeAfter(int mistakes) const
{
    return freezes[std::clamp<std::size_t>(mistakes, 1, freezes.size()) - 1];
}

Millis Ruleset::freezeAfter(int mistakes, Pace pace) const
{
    const Millis stated = freezeAfter(mistakes);
    return fitting ? std::min(grownFreeze(stated, pace, *fitting), fitting->longestFreeze) : stated;
}

Millis Ruleset::forfeitAfter(int mistakes, Pace pace) const
{
    return fitting ? grownFreeze(freezeAfter(mistakes), pace, *fitting) - freezeAfter(mistakes, pace) : 0ms;
}

RacePoints Ruleset::pointsFor(int toFill) const
{
    RacePoints points = race;
    if (fitting) {
        points.firstTry = roundedQuotient(race.firstTry * fitting->usualToFill, toFill);
        points.laterTry = roundedQuotient(race.laterTry * fitting->usualToFill, toFill);
    }
    return points;
}

bool Ruleset::has(Ability ability) const
{
    return std::ranges::count(abilities, ability, &AbilityTerms::ability) > 0;
}

AbilityTerms Ruleset::termsOf(Ability ability) const
{
    const auto found = std::ranges::find(abilities, ability, &AbilityTerms::ability);
    return found == abilities.end() ? usualTermsOf(ability) : *found;
}

Loadout Ruleset::allowedOf(Loadout loadout) const
{
    Loadout allowed;
    for (const AbilityTerms &terms : abilities) {
        if (loadout.contains(terms.ability))
            allowed.choose(terms.ability);
    }
    return allowed;
}

const Ruleset &rulesetOf(RulesetId id)
{
    return rulesets[indexOf(id)];
}

} // namespace sudoduel
