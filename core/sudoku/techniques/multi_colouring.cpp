#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/links.h"

// If a colour of one cluster sees a colour of another, one of their two opposites holds the digit.

namespace sudoduel {
namespace {

void addMultiColourings(Steps &steps, const Candidates &candidates, Digit digit, const Cluster &one,
                        const Cluster &other)
{
    for (const int side : {0, 1}) {
        const CellSet colour = one.colours[side];
        const CellSet seen = seenByAny(colour);
        for (const int otherSide : {0, 1}) {
            if (!seen.intersects(other.colours[otherSide]))
                continue;
            Step step{
                Technique::MultiColouring, one.cells() | other.cells(), {digit}, one.units | other.units};
            step.parts = {colour, one.colours[1 - side], other.colours[otherSide],
                          other.colours[1 - otherSide]};
            const bool seesBoth = seen.intersects(step.parts[3]);
            step.ruleOut(candidates, digit,
                         seesBoth ? colour
                                  : (seenByAny(step.parts[1]) & seenByAny(step.parts[3])) - step.cells);
            keepIfUseful(steps, step);
        }
    }
}

} // namespace

Steps findMultiColourings(const Candidates &candidates)
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        const std::vector<Cluster> clusters = clustersOf(candidates, digit);
        for (const Cluster &one : clusters) {
            for (const Cluster &other : clusters) {
                if (&one != &other)
                    addMultiColourings(steps, candidates, digit, one, other);
            }
        }
    }
    return steps;
}

} // namespace sudoduel
