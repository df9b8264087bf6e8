#pragma once

#include "core/vocabulary.h"

namespace sudoduel {

/// How readily a person sees a cell's digit. The ways to see one add up.
using Ease = int;

/// Of a digit that has one place left in a box. All others are measured against it.
constexpr Ease easeInBox = 1000;

/// The figures of the model of people, which docs/pace.md explains. Peers deal puzzles by the defaults, so
/// those are part of `standard-1`; others serve only to repeat the fit.
struct Habits
{
    /// One place is left in a box, once other boxes have confined the digit to a line.
    Ease pointed = 800;
    /// One place is left in a row or column. Divided by the empty cells of that line.
    Ease inLine = 500;
    /// One digit is left for a cell. Divided by the empty cells of its fullest unit.
    Ease naked = 200;
    /// Stands for every harder way, so that a search always ends.
    Ease otherwise = 160;
    /// For every digit, however plain.
    Millis entering = 2830ms;
    /// For each empty cell, when one single in a box is all there is to find.
    Millis looking = 763ms;
};

} // namespace sudoduel
