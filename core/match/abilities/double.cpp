#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

constexpr int fewestCellsToDouble = 10;

bool endRests(const AbilityCast &cast)
{
    for (const Tier tier : allTiers) {
        Period &rest = cast.targetSeat().cooldowns[indexOf(tier)];
        if (cast.terms.endsRests && tier != ruleOf(Ability::Double).tier)
            rest.until = std::min(rest.until, cast.state.lastCommandAt);
    }
    return true;
}

int pointsAdded(const AbilitySequel &sequel)
{
    const auto *filled = std::get_if<event::Filled>(&sequel.event.what);
    if (!filled || !sequel.before.effects.isRunning(Ability::Double, sequel.at))
        return 0;
    return filled->points - filled->points / sequel.terms.strength;
}

bool hasCellsToDouble(const SeatView &view)
{
    const int left = view.own().cellsThatAre(CellKind::Empty).size();
    const std::optional<Fitting> fitting = view.ruleset->fitting;
    return fitting ? left * fitting->usualToFill >= fewestCellsToDouble * view.own().toFill
                   : left >= fewestCellsToDouble;
}

} // namespace

/// Multiplies the points for cells, but not for lines, by its strength, which is at least 1. Its terms may
/// also have it end the rests of the other tiers.
const AbilityBehaviour doubleBehaviour{
    .takeEffect = endRests,
    .cellPoints = [](int points, const AbilityTerms &terms) { return points * terms.strength; },
    .tally = pointsAdded,
    .isWorthUsing = hasCellsToDouble,
};

} // namespace sudoduel
