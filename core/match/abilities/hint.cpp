#include "core/match/ability_behaviour.h"
#include "core/match/scoring.h"

namespace sudoduel {
namespace {

bool fillRandomCells(const AbilityCast &cast)
{
    const Grid &grid = cast.targetSeat().grid;
    for (int count = 0; count < cast.terms.strength && !grid.emptyCells().empty(); ++count)
        fillByHint(cast.state, cast.target, cast.state.dice.pick(grid.emptyCells()), cast.events);
    return true;
}

int cellsHinted(const AbilitySequel &sequel)
{
    const auto *filled = std::get_if<event::Filled>(&sequel.event.what);
    return filled && filled->byHint ? 1 : 0;
}

} // namespace

/// Fills as many cells as its strength.
const AbilityBehaviour hintBehaviour{
    .fillsCells = true,
    .takeEffect = fillRandomCells,
    .tally = cellsHinted,
    .upset = [](int) { return BotUpset{.dropsJottings = true}; },
};

} // namespace sudoduel
