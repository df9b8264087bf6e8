#pragma once

#include "core/sudoku/technique.h"
#include "core/sudoku/techniques/link_graph.h"

#include <bit>

// The finders behind ruleOf(), which is the way to call them.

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
Steps findTurbotFish(const Candidates &candidates);
Steps findEmptyRectangles(const Candidates &candidates);
Steps findFinnedFish(const Candidates &candidates, Technique technique, int size);
Steps findRemotePairs(const Candidates &candidates);
Steps findBugPlusOne(const Candidates &candidates);
Steps findHiddenRectangles(const Candidates &candidates);
Steps findMultiColourings(const Candidates &candidates);
Steps findSueDeCoqs(const Candidates &candidates);
Steps findChains(const Candidates &candidates, Technique technique, LinkKinds kinds);
Steps findLoops(const Candidates &candidates, Technique technique, LinkKinds kinds);
Steps findAlsXz(const Candidates &candidates);
Steps findAlsXyWings(const Candidates &candidates);

constexpr UnitSet allLines = UnitSet::all() - unitsOfKind(UnitKind::Box);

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
    if (nineBitCounts[chosen] == size) {
        if (nineBitCounts[covered] == size)
            visit(chosen, covered);
        return;
    }
    for (int next = from; next < 9; ++next) {
        if (masks[next] != 0 && nineBitCounts[covered | masks[next]] <= size)
            forEachTightChoice(masks, size, visit, next + 1, chosen | 1U << next, covered | masks[next]);
    }
}

/// Calls `visit(corner, opposite, corners)` for each cell with two candidates, and each rectangle from it
/// that lies in two boxes and could take that pair.
template <typename Visit>
void forEachRectangle(const Candidates &candidates, const Visit &visit)
{
    for (const Cell corner : candidates.cellsWith(2)) {
        // A corner that has already lost one of the pair would complete the pattern all the same.
        CellSet holders;
        for (const Digit digit : candidates.in(corner))
            holders |= candidates.of(digit);
        for (const Cell opposite : holders - peersOf(corner)) {
            const CellSet corners{
                corner, opposite, {corner.row(), opposite.column()}, {opposite.row(), corner.column()}};
            const bool inTwoBoxes =
                corner.row() / 3 == opposite.row() / 3 || corner.column() / 3 == opposite.column() / 3;
            if (inTwoBoxes && corners.isSubsetOf(holders) && opposite != corner)
                visit(corner, opposite, corners);
        }
    }
}

/// The step that takes the digit from `crossings`, outside the base's `lines`. Both have a bit for each line.
Step fishOn(const Candidates &candidates, Technique technique, Digit digit, UnitKind base, unsigned lines,
            unsigned crossings);

/// Bit n is set if the unit's cell n may hold the digit.
unsigned positionsOf(const Candidates &candidates, Digit digit, Unit unit);
CellSet cellsAt(Unit unit, unsigned positions);
CellSet cellsOf(UnitSet units);

} // namespace sudoduel
