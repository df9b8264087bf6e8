#include "core/sudoku/techniques/finders.h"
#include "core/sudoku/techniques/shortlist.h"

// Cells where a line and a box cross, with a set in the line and another in the box, have just as many digits
// as cells. So each digit is used, in the line or in the box.

namespace sudoduel {
namespace {

struct Wing
{
    CellSet cells;
    DigitSet digits;
    /// How many of the crossing's digits it must hold.
    int takes = 0;
};

/// Each choice of the cells that must hold one of `crossing`, and leaves two of them to the other wing.
std::vector<Wing> wingsAmong(const Candidates &candidates, CellSet cells, DigitSet crossing)
{
    std::vector<Wing> wings(1);
    for (const Cell cell : cells &candidates.openCells()) {
        for (std::size_t index = 0, count = wings.size(); index < count; ++index) {
            const CellSet more = wings[index].cells | CellSet{cell};
            const DigitSet digits = wings[index].digits | candidates.in(cell);
            if ((crossing - digits).size() >= 2)
                wings.push_back({more, digits, more.size() - (digits - crossing).size()});
        }
    }
    std::erase_if(wings, [](const Wing &wing) { return wing.takes < 1; });
    return wings;
}

void addSueDeCoqs(Shortlist &found, const Candidates &candidates, Unit line, Unit box, CellSet crossing)
{
    DigitSet digits;
    for (const Cell cell : crossing)
        digits |= candidates.in(cell);
    if (crossing.size() < 2 || digits.size() < crossing.size() + 2)
        return;
    const std::vector<Wing> inBoxes = wingsAmong(candidates, box.cells() - crossing, digits);
    for (const Wing &inLine : wingsAmong(candidates, line.cells() - crossing, digits)) {
        for (const Wing &inBox : inBoxes) {
            const CellSet cells = crossing | inLine.cells | inBox.cells;
            const DigitSet lineDigits = inLine.digits | (digits - inBox.digits);
            const DigitSet boxDigits = inBox.digits | (digits - inLine.digits);
            if (inLine.cells.intersects(inBox.cells) || !(inLine.digits & inBox.digits & digits).empty()
                || crossing.size() + inLine.takes + inBox.takes != digits.size())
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
