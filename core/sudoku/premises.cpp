#include "core/sudoku/premises.h"

#include "core/sudoku/techniques/finders.h"

namespace sudoduel {
namespace {

CandidateSet premisesOfStep(const Step &step)
{
    CandidateSet premises;
    switch (ruleOf(step.technique).basis) {
    case StepBasis::Cells:
        premises.add(DigitSet::all(), step.cells);
        break;
    case StepBasis::Units:
        premises.add(step.digits, cellsOf(step.units));
        break;
    case StepBasis::Box:
        premises.add(step.digits, cellsOf(step.units - allLines));
        break;
    case StepBasis::Line:
        premises.add(step.digits, cellsOf(step.units & allLines));
        break;
    case StepBasis::Links:
        for (const ChainLink &link : step.chain) {
            if (link.isStrong && link.unit)
                premises[link.from.digit] |= link.unit->cells();
            else if (link.isStrong)
                premises.add(DigitSet::all(), link.from.cells);
        }
        break;
    case StepBasis::Rectangle:
        premises.add(DigitSet::all(), step.cells | step.parts[1]);
        for (const Digit key : step.keys)
            premises[key] |= cellsOf(step.units);
        break;
    case StepBasis::Board:
        premises.add(DigitSet::all(), CellSet::all());
        break;
    }
    return premises;
}

} // namespace

CandidateSet premisesOf(const CellHint &elimination)
{
    if (elimination.step)
        return premisesOfStep(*elimination.step);
    CandidateSet premises;
    for (const SudokuRule &rule : elimination.proof)
        premises.add(rule.unit ? DigitSet{rule.digit} : DigitSet::all(), rule.cells());
    return premises;
}

CandidateSet premisesOf(const Single &single)
{
    CandidateSet premises;
    if (single.kind == SingleKind::Naked)
        premises.add(DigitSet::all(), {single.candidate.cell});
    else
        premises[single.candidate.digit] = single.unit.cells();
    return premises;
}

} // namespace sudoduel
