#pragma once

#include "core/puzzle/grid.h"

#include <optional>

namespace sudoduel {

struct Solutions
{
    /// How many were found; never more than the limit asked for.
    int count = 0;
    /// The first one found, if `count` is not 0.
    Grid first;
};

/// Searches until it has `limit` solutions or there are no more. Clashing clues give none.
Solutions solve(const Grid &clues, int limit = 2);

/// The solution, if there is exactly one.
std::optional<Grid> uniqueSolution(const Grid &clues);

/// Whether `clues`, which have one solution, still have one without those in `cells`, which must all hold
/// clues. Much quicker than counting, since it looks only for a solution that differs there.
bool staysUniqueWithout(const Grid &clues, CellSet cells);

} // namespace sudoduel
