#pragma once

#include "core/sudoku/technique.h"

#include <bit>

// The finders behind techniqueRules(), which is the way to call them.

namespace sudoduel {

Steps findPointing(const Candidates &candidates);
Steps findBoxLine(const Candidates &candidates);
Steps findNakedSubsets(const Candidates &candidates, Technique technique, int size);
Steps findHiddenSubsets(const Candidates &candidates, Technique technique, int size);
Steps findFish(const Candidates &candidates, Technique technique, int size);
Steps findSkyscrapers(const Candidates &candidates);
Steps findKites(const Candidates &candidates);
Steps findSimpleColourings(const Candidates &candidates);
Steps findXyWings(const Candidates &candidates);
Steps findXyzWings(const Candidates &candidates);
Steps findWWings(const Candidates &candidates);
Steps findUniqueRectangles(const Candidates &candidates);

inline void keepIfUseful(Steps &steps, const Step &step)
{
    if (step.rulesOutAnything())
        steps.push_back(step);
}

/// Calls `visit(chosen, covered)` for each choice of `size` of the masks, none of them empty, that
/// together have exactly `size` bits. Subsets and fish are all this one shape.
template <typename Visit>
void forEachTightChoice(const std::array<unsigned, 9> &masks, int size, const Visit &visit, int from = 0,
                        unsigned chosen = 0, unsigned covered = 0)
{
    if (std::popcount(chosen) == size) {
        if (std::popcount(covered) == size)
            visit(chosen, covered);
        return;
    }
    for (int next = from; next < 9; ++next) {
        if (masks[next] != 0 && std::popcount(covered | masks[next]) <= size)
            forEachTightChoice(masks, size, visit, next + 1, chosen | 1U << next, covered | masks[next]);
    }
}

/// Bit n is set if the unit's cell n may hold the digit.
unsigned positionsOf(const Candidates &candidates, Digit digit, Unit unit);
CellSet cellsAt(Unit unit, unsigned positions);

} // namespace sudoduel
