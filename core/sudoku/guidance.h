#pragma once

#include "core/sudoku/hints.h"

// Hints as people think of them: whole patterns with names, on the way to the next digit.

namespace sudoduel {

/// Singles are shaded as by findHints(). Without one, bin 0 is the cells that lose a candidate by the next
/// step, and bin 1 those of other steps that are about as easy and give a digit. Each such hint has its whole
/// `step` and no proof. Only where no technique applies is it the engine's: one candidate, with an argument.
HintGrid findGuidance(const Position &position, const std::stop_token &stop = {});

/// The next digit, after a hint for each step on the way there.
/// Nothing if the grid is full, has a wrong entry, or the search was stopped.
std::optional<NextDigit> findGuidedDigit(const Position &position, const std::stop_token &stop = {});

/// Every hint that fills the grid from these clues, which must have one solution.
std::vector<CellHint> guideThrough(const Grid &clues, const std::stop_token &stop = {});

/// All that a hint rules out.
std::vector<Candidate> targetsOf(const CellHint &hint);

} // namespace sudoduel
