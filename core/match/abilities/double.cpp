#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

constexpr int fewestCellsToDouble = 10;
/// Where it ends rests, it is worth using until the last fifth of a puzzle.
constexpr int lastShareToDouble = 5;
constexpr Millis restWorthEnding = 15s;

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

bool isWorthDoubling(const SeatView &view)
{
    const PlayerView &own = view.own();
    const int left = own.cellsThatAre(CellKind::Empty).size();
    if (!own.termsOf(Ability::Double).endsRests)
        return left >= fewestCellsToDouble;
    const auto isResting = [&](Tier tier) {
        return own.cooldowns[indexOf(tier)].contains(view.now + restWorthEnding);
    };
    return left * lastShareToDouble >= own.toFill && std::ranges::any_of(allTiers, isResting);
}

} // namespace

/// Multiplies the points for cells, but not for lines, by its strength, which is at least 1. Its terms may
/// also have it end the rests of the other tiers.
const AbilityBehaviour doubleBehaviour{
    .takeEffect = endRests,
    .cellPoints = [](int points, const AbilityTerms &terms) { return points * terms.strength; },
    .tally = pointsAdded,
    .isWorthUsing = isWorthDoubling,
};

} // namespace sudoduel
