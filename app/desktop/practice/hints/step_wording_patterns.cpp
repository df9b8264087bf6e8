#include "app/desktop/practice/hints/step_wording.h"

namespace sudoduel {

void StepWording::tellIntersection()
{
    const UnitSet box = m_step.units & unitsOfKind(UnitKind::Box);
    const UnitSet source = m_step.technique == Technique::Pointing ? box : m_step.units - box;
    say(tr("In %1, the digit %2 can only go in %3. Those all lie in %4, so wherever it goes, it is "
           "the %2 of %4 as well.")
            .arg(allOf(source), allOf(m_step.digits), allOf(m_step.cells), allOf(m_step.units - source)));
}

void StepWording::tellNakedSubset()
{
    say(tr("In %1, the cells %2 can hold nothing but %3. That is as many digits as cells, so they use all "
           "of them up, and leave none for a cell that sees them all.")
            .arg(allOf(m_step.units), allOf(m_step.cells), allOf(m_step.digits)));
}

void StepWording::tellHiddenSubset()
{
    say(tr("In %1, the digits %2 can only go in %3. That is as many cells as digits, so they fill those "
           "cells, and leave no room for anything else.")
            .arg(allOf(m_step.units), allOf(m_step.digits), allOf(m_step.cells)));
}

void StepWording::tellFish()
{
    const QString digit = allOf(m_step.digits);
    const QString bases = allOf(m_step.units);
    const QString covers = allOf(m_step.covers);
    const CellSet fins = m_step.parts[0];
    if (fins.empty()) {
        say(tr("In %1, the digit %2 can only go where they cross %3 (discs).").arg(bases, digit, covers));
        say(tr("So %3 each put their %1 in a different one of %2. That leaves no room there for any other "
               "%1.")
                .arg(digit, covers, bases));
        return;
    }
    say(tr("In %1, the digit %2 can only go where they cross %3 (discs), or in a fin: %4 (diamonds).")
            .arg(bases, digit, covers, oneOf(fins)));
    say(tr("If no fin is %1, each of those lines needs a disc to be, each in another crossing line. Then %2 "
           "have no room for another %1.")
            .arg(digit, covers));
    say(tr("If a fin is %1, no cell that sees it is.").arg(digit));
    conclude(tr("Either way, %1 is ruled out where a cell of the crossing lines sees every fin: %2.")
                 .arg(digit, allOf(takeTargets(m_step.digits.first(), commonPeersOf(fins)))));
}

void StepWording::tellXyzWing()
{
    const Cell pivot = m_step.parts[0].first();
    DigitSet shared = m_candidates.in(pivot);
    for (const Cell pincer : m_step.parts[1])
        shared = shared & m_candidates.in(pincer);
    const Digit digit = shared.first();
    say(tr("The pivot, %1 (squares), can only be %2. It sees both pincers (discs).")
            .arg(text(pivot), oneOf(m_candidates.in(pivot))));
    for (const Cell pincer : m_step.parts[1])
        say(tr("If it is %1, then %2 is %3, its only other candidate.")
                .arg(allOf(m_candidates.in(pincer)-shared), text(pincer), text(digit)));
    say(tr("Otherwise it is %1 itself.").arg(text(digit)));
    concludeSomewhereIn(digit, m_step.cells);
}

} // namespace sudoduel
