#pragma once

#include "core/sudoku/technique.h"

#include <array>
#include <optional>

namespace sudoduel {

/// Puzzles with more clues than this, and solvable by singles, are for beginners.
constexpr int mostEasyClues = 46;

/// What it takes to solve a puzzle by always using the first technique that helps.
struct TechniqueSolve
{
    Grade grade = Grade::Beginner;
    /// How often each technique was used, in the order of the enum.
    std::array<int, techniqueCount> uses{};
};

/// `clues` must have exactly one solution. Techniques above `ceiling` are not tried, which is faster;
/// a puzzle that needs them is reported as expert.
TechniqueSolve solveByTechniques(const Grid &clues, Grade ceiling = Grade::Hard);

/// The first use of the first technique, up to `ceiling`, that rules something out.
std::optional<Step> findEasiestStep(const Candidates &candidates, Grade ceiling = Grade::Hard);

} // namespace sudoduel
