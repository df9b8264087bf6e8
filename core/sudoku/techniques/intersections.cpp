#include "core/sudoku/techniques/finders.h"

namespace sudoduel {
namespace {

/// A digit whose places in one of `sources` all lie in a second unit leaves the rest of that unit.
Steps findConfinedDigits(const Candidates &candidates, Technique technique, UnitSet sources)
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        for (const Unit source : sources) {
            const CellSet places = candidates.of(digit, source);
            if (places.size() < 2)
                continue;
            for (const Unit other : unitsOf(places.first()) - sources) {
                if (!places.isSubsetOf(other.cells()))
                    continue;
                Step step{technique, places, {digit}, {source, other}};
                step.ruleOut(candidates, digit, other.cells() - places);
                keepIfUseful(steps, step);
            }
        }
    }
    return steps;
}

} // namespace

Steps findPointing(const Candidates &candidates)
{
    return findConfinedDigits(candidates, Technique::Pointing, unitsOfKind(UnitKind::Box));
}

Steps findBoxLine(const Candidates &candidates)
{
    return findConfinedDigits(candidates, Technique::BoxLine, allLines);
}

} // namespace sudoduel
