#pragma once

#include "core/sudoku/technique.h"

#include <cstdint>

namespace sudoduel {

/// A position with no single, in which a technique is the easiest way on.
struct Drill
{
    Grid clues;
    /// The clues, and the digits found so far.
    Grid grid;
    Grid solution;
    Candidates candidates{Grid()};
    /// The technique's uses here, the simplest first. Never empty.
    Steps steps;
};

/// A seed gives the same drill on every platform.
Drill drillFor(Technique technique, std::uint64_t seed);

/// A puzzle that the easier techniques cannot finish, and on which the hints use this one.
Grid puzzleNeeding(Technique technique, std::uint64_t seed);

} // namespace sudoduel
