#include "core/sudoku/techniques/finders.h"

namespace sudoduel {

CellSet cellsOf(UnitSet units)
{
    CellSet cells;
    for (const Unit unit : units)
        cells |= unit.cells();
    return cells;
}

Step fishOn(const Candidates &candidates, Technique technique, Digit digit, UnitKind base, unsigned lines,
            unsigned crossings)
{
    const bool inRows = base == UnitKind::Row;
    Step step{technique, {}, {digit}, UnitSet::fromBits(inRows ? lines : lines << 9)};
    step.covers = UnitSet::fromBits(inRows ? crossings << 9 : crossings);
    step.cells = cellsOf(step.units) & candidates.of(digit);
    step.ruleOut(candidates, digit, cellsOf(step.covers) - step.cells);
    return step;
}

Steps findFish(const Candidates &candidates, Technique technique, int size)
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        for (const UnitKind base : {UnitKind::Row, UnitKind::Column}) {
            std::array<unsigned, 9> crossingsByLine{};
            for (const Unit line : unitsOfKind(base))
                crossingsByLine[line.number()] = positionsOf(candidates, digit, line);
            forEachTightChoice(crossingsByLine, size, [&](unsigned lines, unsigned crossings) {
                keepIfUseful(steps, fishOn(candidates, technique, digit, base, lines, crossings));
            });
        }
    }
    return steps;
}

} // namespace sudoduel
