#pragma once

#include "core/binary/puzzle.h"

namespace sudoduel {

struct BinarySolutions
{
    /// How many were found; never more than the limit asked for.
    int count = 0;
    /// The first one found, if `count` is not 0.
    BitGrid first;
};

/// Searches until it has `limit` solutions or there are no more.
BinarySolutions solve(const BinaryPuzzle &puzzle, int limit = 2);

/// The filled cells that take part in breaking a rule, as anyone can see without solving: three alike,
/// too many of a value in a line, equal lines, water beside or above air in its tank.
SpotSet clashesIn(const BinaryPuzzle &puzzle, const BitGrid &board);

} // namespace sudoduel
