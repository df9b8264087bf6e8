#include "core/match/ability_behaviour.h"

#include <algorithm>

namespace sudoduel {
namespace {

std::optional<Refusal> refuseASecondShield(const Effects &effects)
{
    return effects.shielded ? std::optional(Refusal::AlreadyShielded) : std::nullopt;
}

bool raiseShield(const AbilityCast &cast)
{
    cast.targetSeat().effects.shielded = true;
    return true;
}

int attacksAbsorbed(const AbilitySequel &sequel)
{
    const auto *use = std::get_if<event::AbilityUsed>(&sequel.event.what);
    return use && use->blocked ? 1 : 0;
}

bool rivalCanAffordAnAttack(const SeatView &view)
{
    return std::ranges::any_of(view.ruleset->abilities, [&view](const AbilityTerms &terms) {
        return ruleOf(terms.ability).hostile && terms.cost <= view.players[view.rival].points;
    });
}

} // namespace

/// Absorbs the next hostile ability. Its strength is the percentage of that one's cost which it then pays
/// out.
const AbilityBehaviour shieldBehaviour{
    .findRefusal = refuseASecondShield,
    .takeEffect = raiseShield,
    .tally = attacksAbsorbed,
    .isWorthUsing = rivalCanAffordAnAttack,
};

} // namespace sudoduel
