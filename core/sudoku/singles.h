#pragma once

#include "core/sudoku/candidates.h"

#include <cstdint>
#include <vector>

namespace sudoduel {

/// How a single shows itself, from the easiest to spot to the hardest.
enum class SingleKind : std::uint8_t { LastInUnit, HiddenInBox, HiddenInLine, Naked };

struct Single
{
    Candidate candidate;
    SingleKind kind = SingleKind::Naked;
    /// Where it is hidden, or what it completes. Means nothing for a naked single.
    Unit unit;
};

/// Every cell that a single fills, once each, under its easiest kind, in reading order.
std::vector<Single> findSingles(const Candidates &candidates);

/// Places singles until none is left.
void placeAllSingles(Candidates &candidates);

} // namespace sudoduel
