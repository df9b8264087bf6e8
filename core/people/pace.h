#pragma once

#include "core/puzzle/grid.h"
#include "core/vocabulary.h"

#include <span>

namespace sudoduel {

/// The mean time that someone takes for a cell of a duel puzzle, when nothing hinders them.
using Pace = Millis;

constexpr Pace fastestPace = 1s;
constexpr Pace slowestPace = 20s;
/// Of someone who has not played yet.
constexpr Pace assumedPace = 7500ms;

/// How long someone of that pace is expected to need for the puzzle, which must have one solution.
Millis predictedTime(const Grid &puzzle, Pace pace);

/// The pace of someone who got from `puzzle` to `reached` in `time`. Nothing, if that is too little to tell
/// by.
std::optional<Pace> paceShown(const Grid &puzzle, const Grid &reached, Millis time);

/// A player's pace, from those that they have shown, oldest first.
Pace learnedPace(std::span<const Pace> shown);

} // namespace sudoduel
