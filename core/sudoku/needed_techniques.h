#pragma once

#include "core/sudoku/technique.h"

namespace sudoduel {

/// A position with no single, and the first of techniquesByEase() that helps in it.
struct Hurdle
{
    Candidates candidates;
    Steps steps;

    Technique technique() const { return steps.front().technique; }
};

struct HurdleCourse
{
    std::vector<Hurdle> hurdles;
    bool isFinished = false;
};

/// What is met by always making every use of the easiest technique that helps, up to `hardest`. The puzzle
/// must have one solution.
HurdleCourse hurdlesOf(const Grid &clues, Technique hardest);

/// The first hurdle that is this technique, if no harder one is needed anywhere, and if it is short enough to
/// show.
std::optional<Hurdle> hurdleFor(const Grid &clues, Technique technique);

/// Whether the puzzle has such a hurdle, and the hints use that technique too.
bool needsTechnique(const Grid &clues, Technique technique);

} // namespace sudoduel
