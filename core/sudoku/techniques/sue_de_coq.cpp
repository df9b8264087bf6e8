#include "core/sudoku/techniques/almost_locked_sets.h"
#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/shortlist.h"

// Cells where a line and a box cross, with a set in the line and another in the box, have just as many digits
// as cells. So each digit is used, in the line or in the box.

namespace sudoduel {
namespace {

void addSueDeCoqs(Shortlist &found, const Candidates &candidates, Unit line, Unit box, CellSet crossing)
{
    DigitSet digits;
    for (const Cell cell : crossing)
        digits |= candidates.in(cell);
    if (crossing.size() < 2 || digits.size() < crossing.size() + 2)
        return;
    const std::vector<AlmostLockedSet> inBoxes = almostLockedSetsIn(candidates, box.cells() - crossing);
    for (const AlmostLockedSet &inLine : almostLockedSetsIn(candidates, line.cells() - crossing)) {
        for (const AlmostLockedSet &inBox : inBoxes) {
            const CellSet cells = crossing | inLine.cells | inBox.cells;
            const DigitSet lineDigits = inLine.digits | (digits - inBox.digits);
            const DigitSet boxDigits = inBox.digits | (digits - inLine.digits);
            if (inLine.cells.intersects(inBox.cells) || !(inLine.digits & inBox.digits & digits).empty()
                || cells.size()
                       != digits.size() + (inLine.digits - digits).size() + (inBox.digits - digits).size())
                continue;
            Step step{Technique::SueDeCoq, cells, lineDigits | boxDigits, {line, box}};
            step.parts = {crossing, inLine.cells, inBox.cells};
            for (const Digit digit : lineDigits)
                step.ruleOut(candidates, digit, line.cells() - crossing - inLine.cells);
            for (const Digit digit : boxDigits)
                step.ruleOut(candidates, digit, box.cells() - crossing - inBox.cells);
            if (const CandidateSet targets{step.eliminations}; found.wants(targets, cells.size()))
                found.add(step, targets, cells.size());
        }
    }
}

} // namespace

Steps findSueDeCoqs(const Candidates &candidates)
{
    Shortlist found;
    for (const Unit line : allLines) {
        for (const Unit box : unitsOfKind(UnitKind::Box)) {
            const CellSet crossing = line.cells() & box.cells() & candidates.openCells();
            addSueDeCoqs(found, candidates, line, box, crossing);
            for (const Cell leftOut : crossing)
                addSueDeCoqs(found, candidates, line, box, crossing - CellSet{leftOut});
        }
    }
    return found.take();
}

} // namespace sudoduel
