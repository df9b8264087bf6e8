#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

constexpr int fewestCellsToDouble = 10;

int pointsAdded(const AbilitySequel &sequel)
{
    const auto *filled = std::get_if<event::Filled>(&sequel.event.what);
    if (!filled || !sequel.before.effects.isRunning(Ability::Double, sequel.at))
        return 0;
    return filled->points - filled->points / sequel.terms.strength;
}

bool hasCellsToDouble(const SeatView &view)
{
    return view.own().cellsThatAre(CellKind::Empty).size() >= fewestCellsToDouble;
}

} // namespace

/// Multiplies the points for cells, but not for lines, by its strength, which is at least 1.
const AbilityBehaviour doubleBehaviour{
    .cellPoints = [](int points, const AbilityTerms &terms) { return points * terms.strength; },
    .tally = pointsAdded,
    .isWorthUsing = hasCellsToDouble,
};

} // namespace sudoduel
