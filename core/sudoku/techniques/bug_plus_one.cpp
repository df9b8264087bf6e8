#include "core/sudoku/techniques/finders.h"

// If every open cell had two candidates, and every unit two places for each, all could take their other one
// and the puzzle would have two solutions. So the one candidate too many is true.

namespace sudoduel {
namespace {

bool hasTwoPlacesForAll(const Candidates &candidates)
{
    for (const Digit digit : DigitSet::all()) {
        for (const Unit unit : UnitSet::all()) {
            if (const int places = candidates.of(digit, unit).size(); places != 0 && places != 2)
                return false;
        }
    }
    return true;
}

} // namespace

Steps findBugPlusOne(const Candidates &candidates)
{
    const CellSet odd = candidates.openCells() - candidates.cellsWith(2);
    if (odd.size() != 1 || candidates.in(odd.first()).size() != 3)
        return {};
    const DigitSet digits = candidates.in(odd.first());
    for (const Digit extra : digits) {
        Candidates without = candidates;
        without.eliminate(extra, odd);
        if (!hasTwoPlacesForAll(without))
            continue;
        Step step{Technique::BugPlusOne, odd, digits, {}};
        step.parts = {odd};
        step.keys = {extra};
        for (const Digit other : digits - DigitSet{extra})
            step.ruleOut(candidates, other, odd);
        return {step};
    }
    return {};
}

} // namespace sudoduel
