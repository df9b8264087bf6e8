#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

constexpr int fewestCellsToCopy = 3;

bool lookAtTarget(const AbilityCast &cast)
{
    cast.state.seats[cast.user].effects.peekedSeat = cast.target;
    cast.state.seats[cast.user].effects.peekedCells = {};
    return true;
}

bool isLimited(const AbilityTerms &terms)
{
    return terms.strength > 0;
}

/// The seat's own empty cells. Once it has none, those of the teammates whose solution is the target's.
CellSet cellsWanted(const MatchState &state, SeatIndex seat, SeatIndex target)
{
    CellSet wanted = state.seats[seat].grid.emptyCells();
    if (!wanted.empty())
        return wanted;
    for (SeatIndex mate = 0; mate < std::ssize(state.seats); ++mate) {
        if (state.teamOf(mate) == state.teamOf(seat)
            && state.course->solutions[mate] == state.course->solutions[target])
            wanted |= state.seats[mate].grid.emptyCells();
    }
    return wanted;
}

/// Never a clue: in an even match, the extra ones are the slower player's alone.
void showMoreEntries(const AbilityUpdate &update)
{
    MatchState &state = update.state;
    Effects &effects = state.seats[update.seat].effects;
    if (!isLimited(update.terms))
        return;
    const SeatIndex target = effects.peekedSeat;
    const CellSet entries = state.seats[target].grid.filledCells() - state.cluesOf(target).filledCells();
    const CellSet useful = entries & cellsWanted(state, update.seat, target);
    while (effects.peekedCells.size() < update.terms.strength && !useful.isSubsetOf(effects.peekedCells))
        effects.peekedCells.insert(state.dice.pick(useful - effects.peekedCells));
}

bool hasCellsToCopy(const SeatView &view)
{
    const CellSet copyable =
        view.players[view.rival].cellsThatAre(CellKind::Entry) & view.own().cellsThatAre(CellKind::Empty);
    const AbilityTerms terms = view.own().termsOf(Ability::Peek);
    return view.own().hiddenCells().empty()
           && copyable.size() >= (isLimited(terms) ? terms.strength : fewestCellsToCopy);
}

} // namespace

/// Shows its user the target's digits: all of them or, if it has a strength, that many
/// entries which the user lacks.
const AbilityBehaviour peekBehaviour{
    .runsOnUser = true,
    .needsHiddenBoards = true,
    .takeEffect = lookAtTarget,
    .reveals = [](const Effects &effects, SeatIndex opponent) { return effects.peekedSeat == opponent; },
    .revealedCells =
        [](const AbilityRun &run) { return isLimited(run.terms) ? run.effects.peekedCells : CellSet::all(); },
    .update = showMoreEntries,
    .isWorthUsing = hasCellsToCopy,
    .upset = [](int) { return BotUpset{.dropsPlan = true}; },
};

} // namespace sudoduel
