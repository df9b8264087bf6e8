#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

/// False if the grid is full, so that there is nothing to hide.
bool chooseRedactedLine(const AbilityCast &cast)
{
    SeatState &seat = cast.targetSeat();
    UnitSet unfinished;
    for (const Cell cell : seat.grid.emptyCells())
        unfinished |= unitsOf(cell) - unitsOfKind(UnitKind::Box);
    if (!unfinished.empty())
        seat.effects.redactedLine = cast.state.dice.pick(unfinished);
    return !unfinished.empty();
}

Millis redactedFrom(const AbilityRun &run, int position)
{
    return run.period().since + run.terms.onset * position / 9;
}

CellSet redactedCells(const AbilityRun &run, bool isOwnBoard)
{
    CellSet hidden;
    for (int position = 0; isOwnBoard && position < 9 && run.now >= redactedFrom(run, position); ++position)
        hidden.insert(run.effects.redactedLine.cell(position));
    return hidden;
}

std::optional<Millis> nextRedaction(const AbilityRun &run)
{
    for (int position = 0; position < 9; ++position) {
        if (redactedFrom(run, position) > run.now)
            return redactedFrom(run, position);
    }
    return std::nullopt;
}

} // namespace

/// Hides one of the target's unfinished lines, cell by cell during its onset.
const AbilityBehaviour redactBehaviour{
    .takeEffect = chooseRedactedLine,
    .hiddenCells = redactedCells,
    .nextChange = nextRedaction,
    .isWorthUsing =
        [](const SeatView &view) {
            return !view.players[view.rival].effects.isRunning(Ability::Blind, view.now);
        },
};

} // namespace sudoduel
