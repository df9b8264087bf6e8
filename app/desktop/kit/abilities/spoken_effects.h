#pragma once

#include "app/desktop/kit/widgets/board_geometry.h"
#include "core/puzzle/unit.h"
#include "core/vocabulary.h"

namespace sudoduel {

/// Rounded up, as it is spoken.
inline int wholeSeconds(Millis time)
{
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time).count());
}

/// The line or box that it looks like on a turned board.
inline Unit shownAs(Unit unit, int quarterTurns)
{
    const Cell first = turned(unit.cell(0), quarterTurns);
    const Cell last = turned(unit.cell(8), quarterTurns);
    return (unitsOf(first) & unitsOf(last)).first();
}

} // namespace sudoduel
