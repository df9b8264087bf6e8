#include "core/sudoku/techniques/finders.h"

// One digit of a corner's pair is confined to the corners in the opposite corner's row and column. The other
// digit there would leave the four corners with only the pair, which could then be swapped.

namespace sudoduel {

Steps findHiddenRectangles(const Candidates &candidates)
{
    Steps steps;
    forEachRectangle(candidates, [&](Cell corner, Cell opposite, CellSet corners) {
        const DigitSet pair = candidates.in(corner);
        const Unit row = unitOf(opposite, UnitKind::Row);
        const Unit column = unitOf(opposite, UnitKind::Column);
        for (const Digit confined : pair) {
            if ((candidates.of(confined, row) | candidates.of(confined, column)) != corners - CellSet{corner})
                continue;
            Step step{Technique::HiddenRectangle, corners, pair, {row, column}};
            step.parts = {CellSet{corner}, CellSet{opposite}};
            step.keys = {confined};
            step.ruleOut(candidates, (pair - DigitSet{confined}).first(), {opposite});
            keepIfUseful(steps, step);
        }
    });
    return steps;
}

} // namespace sudoduel
