#pragma once

#include "core/binary/puzzle.h"
#include "core/deduction/budget.h"

namespace sudoduel {

struct BinarySolutions
{
    /// How many were found; never more than the limit asked for.
    int count = 0;
    /// The first one found, if `count` is not 0.
    BitGrid first;
    /// The next, if `count` is more than 1.
    BitGrid second;
    /// The budget ran out, so there may be more.
    bool gaveUp = false;
};

/// What the programs spend on solving a puzzle that a user brings.
constexpr Budget::Steps stepsForSolving = 200'000'000;

/// Searches until it has `limit` solutions or there are no more, however long that takes.
BinarySolutions solve(const BinaryPuzzle &puzzle, int limit = 2);
/// The same, but it gives up when the budget is spent.
BinarySolutions solveWithin(Budget &budget, const BinaryPuzzle &puzzle, int limit = 2);

/// The filled cells that take part in breaking a rule, as anyone can see without solving: three alike,
/// too many of a value in a line, equal lines, water beside or above air in its tank.
SpotSet clashesIn(const BinaryPuzzle &puzzle, const BitGrid &board);

} // namespace sudoduel
