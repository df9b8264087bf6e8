#pragma once

#include "core/puzzle/grid.h"
#include "core/vocabulary.h"

#include <span>

namespace sudoduel {

/// The mean time that someone takes for a cell of a duel puzzle, when nothing hinders them.
using Pace = Millis;

constexpr Pace fastestPace = 1s;
constexpr Pace slowestPace = 20s;
/// Fewer show no pace.
constexpr int fewestCellsToTellBy = 5;
/// Of someone who has not played yet.
constexpr Pace assumedPace = 7500ms;
/// Of the players to whose times the model was fitted. They take longer for a cell of a harder puzzle.
constexpr Pace ordinaryPace = 3850ms;

/// What someone of that pace needs for what takes an ordinary player `time`.
constexpr Millis atPace(Millis time, Pace pace)
{
    return time * pace.count() / ordinaryPace.count();
}

/// What takes an ordinary player so long takes someone of that pace `time`.
constexpr Millis ordinaryTimeFor(Millis time, Pace pace)
{
    return time * ordinaryPace.count() / pace.count();
}

/// How long someone of that pace is expected to need for the puzzle, which must have one solution.
Millis predictedTime(const Grid &puzzle, Pace pace);

/// The same for only the next digit. The position must have an empty cell, and no wrong digit.
Millis predictedStep(const Grid &position, Pace pace);

/// The pace of someone who got from `puzzle` to `reached` in `time`, kept between the fastest and the
/// slowest. Nothing, if that is too little to tell by.
std::optional<Pace> paceShown(const Grid &puzzle, const Grid &reached, Millis time);

/// A player's pace, from those that they have shown, oldest first. The latest count most, but from the third
/// on no single game can take it beyond what the others showed.
Pace learnedPace(std::span<const Pace> shown);

} // namespace sudoduel
