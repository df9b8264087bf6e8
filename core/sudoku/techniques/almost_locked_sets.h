#pragma once

#include "core/sudoku/candidate_set.h"

#include <vector>

namespace sudoduel {

/// Cells of one unit with one candidate more than there are cells: without any one, they hold all the others.
struct AlmostLockedSet
{
    CellSet cells;
    DigitSet digits;
    /// The candidates that see every place of their digit in the set.
    CandidateSet onlookers;
    /// The cells of all those.
    CellSet reach;
};

/// Each of the board's once, the smallest first.
std::vector<AlmostLockedSet> almostLockedSets(const Candidates &candidates);

/// The digits that both sets have, but that only one of them can hold.
DigitSet restrictedDigits(const Candidates &candidates, const AlmostLockedSet &one,
                          const AlmostLockedSet &other);

/// What goes if, for each of `digits`, one of the two sets must hold it.
CandidateSet commonOnlookers(const AlmostLockedSet &one, const AlmostLockedSet &other, DigitSet digits);

} // namespace sudoduel
