#include "core/sudoku/techniques/finders.h"

namespace sudoduel {
namespace {

Step fishOf(const Candidates &candidates, Technique technique, Digit digit, UnitKind base, unsigned lines,
            unsigned crossings)
{
    Step step{technique, {}, {digit}, {}};
    CellSet covered;
    for (const Unit line : unitsOfKind(base)) {
        covered |= cellsAt(line, crossings);
        if ((lines >> line.number() & 1U) != 0) {
            step.units.insert(line);
            step.cells |= candidates.of(digit, line);
        }
    }
    step.ruleOut(candidates, digit, covered - step.cells);
    return step;
}

} // namespace

Steps findFish(const Candidates &candidates, Technique technique, int size)
{
    Steps steps;
    for (const Digit digit : DigitSet::all()) {
        for (const UnitKind base : {UnitKind::Row, UnitKind::Column}) {
            std::array<unsigned, 9> crossingsByLine{};
            for (const Unit line : unitsOfKind(base))
                crossingsByLine[line.number()] = positionsOf(candidates, digit, line);
            forEachTightChoice(crossingsByLine, size, [&](unsigned lines, unsigned crossings) {
                keepIfUseful(steps, fishOf(candidates, technique, digit, base, lines, crossings));
            });
        }
    }
    return steps;
}

} // namespace sudoduel
