#include "core/match/ability_behaviour.h"
#include "core/match/grid_moves.h"

#include <algorithm>

namespace sudoduel {
namespace {

bool lockDigit(const AbilityCast &cast)
{
    cast.targetSeat().effects.lockedDigit = *cast.digit;
    return true;
}

/// Whether the seat has a cell to work on, its own or else a teammate's, that takes another digit.
bool hasOtherWork(const MatchState &state, SeatIndex seat, Digit locked)
{
    for (SeatIndex grid = 0; grid < std::ssize(state.seats); ++grid) {
        for (const Cell cell :
             mayWorkOn(state, seat, grid) ? state.seats[grid].grid.emptyCells() : CellSet()) {
            if (state.course->solutions[grid].at(cell) != locked)
                return true;
        }
    }
    return false;
}

void openAtAStandstill(const AbilityUpdate &update)
{
    Effects &effects = update.state.seats[update.seat].effects;
    Millis &until = effects.periods[indexOf(Ability::Lock)].until;
    if (update.terms.longestStandstill > 0ms && !hasOtherWork(update.state, update.seat, effects.lockedDigit))
        until = std::min(until, update.now + update.terms.longestStandstill);
}

int movesLockedOut(const AbilitySequel &sequel)
{
    const auto *refused = std::get_if<event::Refused>(&sequel.event.what);
    return refused && refused->reason == Refusal::DigitLocked ? 1 : 0;
}

/// The digit that the rival has most left of, as far as one's own grid tells.
Digit digitToLock(const SeatView &view)
{
    const Grid grid = view.own().visibleGrid();
    std::array<int, Digit::count> placed{};
    for (const Cell cell : grid.filledCells() - view.players[view.rival].cellsThatAre(CellKind::Empty))
        ++placed[grid.at(cell)->index()];
    return Digit::fromIndex(static_cast<int>(std::ranges::min_element(placed) - placed.begin()));
}

} // namespace

/// Keeps the target from placing or jotting one digit.
const AbilityBehaviour lockBehaviour{
    .needsDigit = true,
    .takeEffect = lockDigit,
    .forbids = [](const Effects &effects) { return DigitSet{effects.lockedDigit}; },
    .update = openAtAStandstill,
    .tally = movesLockedOut,
    .isWorthUsing = [](const SeatView &view) { return view.own().hiddenCells().empty(); },
    .chooseDigit = digitToLock,
    .upset = [](int) { return BotUpset{.dropsJottings = true}; },
};

} // namespace sudoduel
