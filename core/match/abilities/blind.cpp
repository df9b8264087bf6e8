#include "core/match/ability_behaviour.h"

namespace sudoduel {

/// Hides the target's own board. It covers teammates' boards too, or a helper would not notice it.
const AbilityBehaviour blindBehaviour{
    .hiddenCells = [](const AbilityRun &, bool) { return CellSet::all(); },
};

} // namespace sudoduel
