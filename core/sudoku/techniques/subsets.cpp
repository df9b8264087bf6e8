#include "core/sudoku/techniques/finders.h"

namespace sudoduel {

unsigned positionsOf(const Candidates &candidates, Digit digit, Unit unit)
{
    unsigned positions = 0;
    for (int position = 0; position < 9; ++position)
        positions |= candidates.in(unit.cell(position)).contains(digit) ? 1U << position : 0;
    return positions;
}

CellSet cellsAt(Unit unit, unsigned positions)
{
    CellSet cells;
    for (; positions != 0; positions &= positions - 1)
        cells.insert(unit.cell(std::countr_zero(positions)));
    return cells;
}

Steps findNakedSubsets(const Candidates &candidates, Technique technique, int size)
{
    Steps steps;
    for (const Unit unit : UnitSet::all()) {
        std::array<unsigned, 9> digitsByPosition{};
        for (int position = 0; position < 9; ++position)
            digitsByPosition[position] = candidates.in(unit.cell(position)).bits();
        forEachTightChoice(digitsByPosition, size, [&](unsigned positions, unsigned digits) {
            Step step{technique, cellsAt(unit, positions), DigitSet::fromBits(digits), {unit}};
            for (const Digit digit : step.digits)
                step.ruleOut(candidates, digit, commonPeersOf(step.cells));
            keepIfUseful(steps, step);
        });
    }
    return steps;
}

Steps findHiddenSubsets(const Candidates &candidates, Technique technique, int size)
{
    Steps steps;
    for (const Unit unit : UnitSet::all()) {
        std::array<unsigned, 9> positionsByDigit{};
        for (const Digit digit : DigitSet::all())
            positionsByDigit[digit.index()] = positionsOf(candidates, digit, unit);
        forEachTightChoice(positionsByDigit, size, [&](unsigned digits, unsigned positions) {
            Step step{technique, cellsAt(unit, positions), DigitSet::fromBits(digits), {unit}};
            for (const Digit other : DigitSet::all() - step.digits)
                step.ruleOut(candidates, other, step.cells);
            keepIfUseful(steps, step);
        });
    }
    return steps;
}

} // namespace sudoduel
