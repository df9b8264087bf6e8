#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

constexpr int fewestCellsToCopy = 3;

bool lookAtTarget(const AbilityCast &cast)
{
    cast.state.seats[cast.user].effects.peekedSeat = cast.target;
    return true;
}

bool hasCellsToCopy(const SeatView &view)
{
    const CellSet copyable =
        view.players[view.rival].cellsThatAre(CellKind::Entry) & view.own().cellsThatAre(CellKind::Empty);
    return view.own().hiddenCells().empty() && copyable.size() >= fewestCellsToCopy;
}

} // namespace

/// Shows its user the target's digits.
const AbilityBehaviour peekBehaviour{
    .runsOnUser = true,
    .needsHiddenBoards = true,
    .takeEffect = lookAtTarget,
    .reveals = [](const Effects &effects, SeatIndex opponent) { return effects.peekedSeat == opponent; },
    .isWorthUsing = hasCellsToCopy,
    .upset = [](int) { return BotUpset{.dropsPlan = true}; },
};

} // namespace sudoduel
