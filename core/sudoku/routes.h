#pragma once

#include "core/sudoku/hints.h"

namespace sudoduel {

/// Eliminations after which there is a single. Each holds once those before it are made, and is needed.
using Route = std::vector<CellHint>;

/// The shortest routes from a position with no single, the best first. They use a harder level of technique
/// only when the easier ones together give no digit, and the engine only when no technique does. Of equally
/// short ones, the best is simple, and lets singles go far.
/// A later step may rule out more than it lists, as it was found among fewer candidates; so may the first.
/// A search that is stopped gives none.
std::vector<Route> findRoutes(const Candidates &candidates, const Position &position,
                              const std::stop_token &stop);

} // namespace sudoduel
