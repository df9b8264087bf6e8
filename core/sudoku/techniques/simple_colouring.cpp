#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/links.h"

namespace sudoduel {

Steps findSimpleColourings(const Candidates &candidates)
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        for (const Cluster &cluster : clustersOf(candidates, digit)) {
            const auto [one, other] = cluster.colours;
            Step trap{Technique::SimpleColouring, cluster.cells(), {digit}, cluster.units};
            trap.parts = {one, other};

            Step wrap = trap;
            for (const CellSet colour : cluster.colours) {
                if (colour.intersects(seenByAny(colour)))
                    wrap.ruleOut(candidates, digit, colour);
            }
            keepIfUseful(steps, wrap);
            trap.ruleOut(candidates, digit, (seenByAny(one) & seenByAny(other)) - trap.cells);
            keepIfUseful(steps, trap);
        }
    }
    return steps;
}

} // namespace sudoduel
