#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

bool wipeJottings(const AbilityCast &cast)
{
    cast.targetSeat().jottings = {};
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

/// Wipes the target's jottings.
const AbilityBehaviour eraseBehaviour{
    .takeEffect = wipeJottings,
    .tally = jottingsWiped,
    .upset = [](int jottedCells) { return BotUpset{.delayPercent = 25 + 50 * jottedCells}; },
};

} // namespace sudoduel
