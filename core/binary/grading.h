#pragma once

#include "core/binary/puzzle.h"
#include "core/sudoku/technique.h"

#include <functional>
#include <stop_token>

namespace sudoduel {

/// What solving a puzzle by always taking the cheapest step takes.
struct BinaryGrading
{
    /// Easy, Medium or Hard, by the largest cost.
    Grade grade = Grade::Easy;
    /// Steps of cost 1.
    int simpleSteps = 0;
    /// The cost of each other step, in order.
    std::vector<int> complexSteps;
    /// Orders puzzles within a grade, and rises from one grade to the next.
    double score = 0;
};

/// The largest cost that a grade allows. Hard has no limit, but generated puzzles keep to this one.
constexpr int ceilingOf(PuzzleKind kind, Grade grade)
{
    const bool isBinairo = kind == PuzzleKind::Binairo;
    if (grade == Grade::Easy)
        return isBinairo ? 1 : 2;
    if (grade == Grade::Medium)
        return isBinairo ? 3 : 5;
    return isBinairo ? 8 : 10;
}

/// The puzzle must have exactly one solution. Deterministic, and bounded: the steps of the very hardest
/// puzzles may be dearer than they need be, which leaves the grade as it is.
BinaryGrading gradePuzzle(const BinaryPuzzle &puzzle);
/// The same grade, found with no more work than it takes.
Grade gradeOf(const BinaryPuzzle &puzzle);

// These give nothing if they are stopped. `onProgress` is given the share of the cells that are done.
std::optional<BinaryGrading> gradePuzzle(const BinaryPuzzle &puzzle, const std::stop_token &stop,
                                         const std::function<void(double)> &onProgress);
std::optional<Grade> gradeOf(const BinaryPuzzle &puzzle, const std::stop_token &stop);

} // namespace sudoduel
