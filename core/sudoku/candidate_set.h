#pragma once

#include "core/sudoku/candidates.h"

#include <algorithm>

namespace sudoduel {

/// Any candidates, as the cells of each digit.
struct CandidateSet
{
    std::array<CellSet, Digit::count> cells{};

    CellSet &operator[](Digit digit) { return cells[digit.index()]; }
    CellSet operator[](Digit digit) const { return cells[digit.index()]; }

    bool empty() const { return std::ranges::all_of(cells, &CellSet::empty); }
    bool isSubsetOf(const CandidateSet &other) const
    {
        return std::ranges::equal(cells, other.cells, &CellSet::isSubsetOf);
    }

    void add(DigitSet digits, CellSet places)
    {
        for (const Digit digit : digits)
            (*this)[digit] |= places;
    }

    void removeFrom(Candidates &candidates) const
    {
        for (const Digit digit : DigitSet::all())
            candidates.eliminate(digit, (*this)[digit]);
    }

    bool operator==(const CandidateSet &) const = default;
};

} // namespace sudoduel
