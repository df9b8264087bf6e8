#include "app/desktop/practice/hints/step_wording.h"

namespace sudoduel {

void StepWording::tellDeadlyRectangle()
{
    say(tr("The corners %1 lie in two rows, two columns and two boxes. They cannot end up with only %2: "
           "those could be swapped, and the puzzle has just one solution.")
            .arg(allOf(m_step.cells), allOf(m_step.digits)));
}

void StepWording::tellUniqueRectangle()
{
    tellDeadlyRectangle();
    const CellSet roof = m_step.parts[0];
    const CellSet partners = m_step.parts[1];
    const DigitSet extras = digitsIn(roof) - m_step.digits;
    const DigitSet confined = m_step.keys.empty() ? DigitSet() : DigitSet{m_step.keys.front()};
    switch (m_step.escape) {
    case RectangleEscape::OneCorner:
        return say(tr("Only %1 has anything else, so it must be %2.").arg(allOf(roof), oneOf(extras)));
    case RectangleEscape::OneExtraDigit:
        say(tr("Their only other candidate is %1 (diamonds).").arg(allOf(extras)));
        return concludeSomewhereIn(extras.first(), roof);
    case RectangleEscape::Subset:
        say(tr("So %1 is %2 (diamonds). Count that as one cell.").arg(oneOf(roof), oneOf(extras)));
        return say(tr("With %1 (squares), that makes as many cells of %2 as they have digits: %3. They use "
                      "all of them up, and leave none for a cell that sees them all.")
                       .arg(allOf(partners), allOf(m_step.units), allOf(extras | digitsIn(partners))));
    case RectangleEscape::ConfinedDigit:
        return say(
            tr("Only %1 have anything else. In %2, the digit %3 can only go in those two. If one of "
               "them were %4, the other would be %3, and no corner would be anything else.")
                .arg(allOf(roof), allOf(m_step.units), allOf(confined), allOf(m_step.digits - confined)));
    case RectangleEscape::Diagonal:
        return say(
            tr("Only %1 have anything else. In %2, the digit %3 can only go in the corners. If one of "
               "those two were %3, so would the other be, and the remaining corners would be %4.")
                .arg(allOf(roof), allOf(m_step.units), allOf(confined), allOf(m_step.digits - confined)));
    }
}

void StepWording::tellHiddenRectangle()
{
    tellDeadlyRectangle();
    const DigitSet confined{m_step.keys.front()};
    say(tr("In %1, the digit %2 can only go in the corners (solid lines).")
            .arg(allOf(m_step.units), allOf(confined)));
    say(tr("If %1 were %2, then %3 would both be %4. That would leave only %2 for %5, and no corner would "
           "be anything else.")
            .arg(allOf(m_step.parts[1]), allOf(m_step.digits - confined),
                 allOf(m_step.cells - m_step.parts[0] - m_step.parts[1]), allOf(confined),
                 allOf(m_step.parts[0])));
}

void StepWording::tellBugPlusOne()
{
    const QString cell = allOf(m_step.parts[0]);
    const QString digit = text(m_step.keys.front());
    say(tr("Every empty cell has two candidates, except %1. Without its %2 (diamond), every candidate would "
           "also have exactly two places in each row, column and box.")
            .arg(cell, digit));
    say(tr("In such a grid, taking the other candidate in every cell turns one solution into a second. The "
           "puzzle has just one, so %1 is %2.")
            .arg(cell, digit));
}

} // namespace sudoduel
