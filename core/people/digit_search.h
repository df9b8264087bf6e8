#pragma once

#include "core/puzzle/grid.h"
#include "core/vocabulary.h"

namespace sudoduel {

/// The time from one right digit of a player's to their next.
struct DigitSearch
{
    /// The clues and the right entries. It has an empty cell, and one solution.
    Grid grid;
    /// Absent if the game ended first, or an ability filled a cell.
    std::optional<Cell> found;
    /// Without the time in which the player was hindered, or was writing marks.
    Millis length{};
    bool tookHint = false;
};

} // namespace sudoduel
