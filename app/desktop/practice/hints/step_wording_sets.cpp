#include "app/desktop/practice/hints/step_wording.h"

namespace sudoduel {

void StepWording::tellSueDeCoq()
{
    const Unit box = (m_step.units & unitsOfKind(UnitKind::Box)).first();
    const Unit line = (m_step.units - UnitSet{box}).first();
    const CellSet cells = m_step.parts[0] | m_step.parts[1] | m_step.parts[2];
    say(tr("Take %1 (discs), where %2 crosses %3, with %4 (rings) in the line and %5 (squares) in the box. "
           "They can hold nothing but %6.")
            .arg(allOf(m_step.parts[0]), text(line), text(box), allOf(m_step.parts[1]),
                 allOf(m_step.parts[2]), allOf(digitsIn(cells))));

    DigitSet twice = digitsIn(cells);
    for (const Unit unit : {line, box}) {
        DigitSet once;
        for (const Digit digit : twice) {
            if (placesOf(digit, cells).isSubsetOf(unit.cells()))
                once.insert(digit);
        }
        twice = twice - once;
        if (!once.empty())
            say(tr("Their places for %1 all lie in %2, which allows one of each.")
                    .arg(allOf(once), text(unit)));
    }
    if (!twice.empty())
        say(tr("They can hold %1 twice: once in the line, and once in the box.").arg(allOf(twice)));
    say(tr("That is just enough to fill these cells, so every one of those digits is used."));
    for (const Digit digit : digitsIn(cells)) {
        if (!twice.contains(digit)) {
            concludeSomewhereIn(digit, placesOf(digit, cells));
            continue;
        }
        for (const Unit unit : {line, box})
            concludeSomewhereIn(digit, placesOf(digit, cells & unit.cells()));
    }
}

/// Introduces the first `count` parts.
void StepWording::tellSets(std::size_t count)
{
    const std::array introductions{tr("Set A (discs) is %1, with the candidates %2."),
                                   tr("Set B (squares) is %1, with the candidates %2."),
                                   tr("Set C (rings) is %1, with the candidates %2.")};
    for (std::size_t set = 0; set < count; ++set)
        say(introductions[set].arg(allOf(m_step.parts[set]), allOf(digitsIn(m_step.parts[set]))));
    say(tr("A set lies in one row, column or box, and has one more candidate than cells. So it holds all of "
           "its candidates but one."));
}

void StepWording::tellAlsXz()
{
    tellSets(2);
    const CellSet both = m_step.parts[0] | m_step.parts[1];
    for (const Digit key : m_step.keys)
        say(tr("Every %1 of A sees every %1 of B, so only one of them can hold it.").arg(text(key)));
    if (m_step.keys.size() == 1) {
        say(tr("The set that lacks %1 holds all its other candidates.").arg(text(m_step.keys.front())));
        for (const Digit digit : digitsIn(m_step.parts[0]) & digitsIn(m_step.parts[1]))
            concludeSomewhereIn(digit, placesOf(digit, both));
        return;
    }
    say(tr("Neither set can lack both, so each holds one of the two, and all its other candidates."));
    const DigitSet keys{m_step.keys.front(), m_step.keys.back()};
    for (const Digit key : keys)
        concludeSomewhereIn(key, placesOf(key, both));
    for (const CellSet set : {m_step.parts[0], m_step.parts[1]}) {
        for (const Digit digit : digitsIn(set) - keys)
            concludeSomewhereIn(digit, placesOf(digit, set));
    }
}

void StepWording::tellAlsXyWing()
{
    tellSets(3);
    const QString first = text(m_step.keys.front());
    const QString second = text(m_step.keys.back());
    say(tr("Every %1 of A sees every %1 of C, and every %2 of B sees every %2 of C.").arg(first, second));
    say(tr("C holds %1 or %2. So A lacks %1, or B lacks %2, and that set holds all its other candidates.")
            .arg(first, second));
    for (const Digit digit : digitsIn(m_step.parts[0]) & digitsIn(m_step.parts[1]))
        concludeSomewhereIn(digit, placesOf(digit, m_step.parts[0] | m_step.parts[1]));
}

} // namespace sudoduel
