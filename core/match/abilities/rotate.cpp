#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

bool turnAQuarter(const AbilityCast &cast)
{
    cast.targetSeat().effects.quarterTurns += cast.state.dice.below(2) == 0 ? 1 : -1;
    return true;
}

} // namespace

/// Turns the target's board, for good. For its duration the board cannot be read.
const AbilityBehaviour rotateBehaviour{
    .takeEffect = turnAQuarter,
    .hiddenCells = [](const AbilityRun &, bool) { return CellSet::all(); },
    .isWorthUsing =
        [](const SeatView &view) {
            return !view.players[view.rival].effects.isRunning(Ability::Blind, view.now);
        },
    .upset = [](int) { return BotUpset{.delayPercent = 60, .slowCells = 4}; },
};

} // namespace sudoduel
