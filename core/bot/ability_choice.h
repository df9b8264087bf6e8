#pragma once

#include "core/match/seat_view.h"

namespace sudoduel {

/// An ability that is ready and worth its cost now. `savingFor` is the tier that the bot will not
/// rob of points, as long as that one is worth having; `pace` is its time per cell.
std::optional<action::UseAbility> chooseAbility(const SeatView &view, Tier savingFor, Millis pace);

/// One of each tier, from Classic's abilities or from this ruleset's.
Loadout randomLoadout(Random &random);
Loadout randomLoadout(Random &random, const Ruleset &ruleset);

} // namespace sudoduel
