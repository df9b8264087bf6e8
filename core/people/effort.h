#pragma once

#include "core/people/habits.h"
#include "core/puzzle/grid.h"

// The model of people: how long an ordinary player takes. It uses integers only, so every machine gets the
// same result. core/people/pace.h scales it to one person.

namespace sudoduel {

/// So many make the mean good to about two per cent.
constexpr int walksForAMean = 32;

/// What placing some digits takes, on average.
struct Effort
{
    Millis entering{};
    Millis looking{};

    constexpr Millis total() const { return entering + looking; }
};

/// For one digit, among so many empty cells and with openings of that total ease.
Effort effortOfStep(int emptyCells, Ease onOffer, const Habits &habits = {});

/// For the next digit. The position must have an empty cell, and no wrong digit.
Effort effortOfStep(const Grid &position);

struct Walks
{
    int count = walksForAMean;
    /// Each ends after so many digits, or with the grid full.
    int steps = Cell::count;
};

/// The mean over several ways through a puzzle, which must have one solution.
Effort effortOf(const Grid &puzzle, Walks walks = {}, const Habits &habits = {});

} // namespace sudoduel
