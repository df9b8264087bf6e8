#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

bool turnAQuarter(const AbilityCast &cast)
{
    cast.targetSeat().effects.quarterTurns += cast.state.dice.below(2) == 0 ? 1 : -1;
    return true;
}

} // namespace

/// Turns the target's board, for good.
const AbilityBehaviour rotateBehaviour{
    .takeEffect = turnAQuarter,
    .isWorthUsing =
        [](const SeatView &view) {
            return !view.players[view.rival].effects.isRunning(Ability::Blind, view.now);
        },
    .upset = [](int) { return BotUpset{.delayPercent = 60, .slowCells = 4}; },
};

} // namespace sudoduel
