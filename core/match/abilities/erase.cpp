#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

bool wipeBoard(const AbilityCast &cast)
{
    SeatState &seat = cast.targetSeat();
    seat.jottings = {};
    const CellSet filled = seat.grid.filledCells();
    CellSet &erased = seat.effects.erasedCells = {};
    while (erased.size() < filled.size() * cast.terms.strength / 100)
        erased.insert(cast.state.dice.pick(filled - erased));
    return true;
}

int jottingsWiped(const AbilitySequel &sequel)
{
    const auto *use = std::get_if<event::AbilityUsed>(&sequel.event.what);
    if (!use || use->ability != Ability::Erase || use->blocked)
        return 0;
    int count = 0;
    for (const DigitSet digits : sequel.before.jottings.values)
        count += digits.size();
    return count;
}

} // namespace

/// Wipes the target's jottings. For its duration it also hides some of their digits: its strength
/// says what percentage.
const AbilityBehaviour eraseBehaviour{
    .takeEffect = wipeBoard,
    .hiddenCells = [](const AbilityRun &run,
                      bool isOwnBoard) { return isOwnBoard ? run.effects.erasedCells : CellSet(); },
    .tally = jottingsWiped,
    .upset = [](int jottedCells) { return BotUpset{.delayPercent = 25 + 50 * jottedCells}; },
};

} // namespace sudoduel
