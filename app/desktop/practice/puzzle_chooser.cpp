#include "app/desktop/practice/puzzle_chooser.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/stepper.h"

namespace sudoduel {

PuzzleChooser::PuzzleChooser(const PuzzleChoice &choice, QWidget &parent)
    : QObject(&parent)
    , m_choice(choice)
    , m_kinds(new Stepper(tr("Puzzle"), {}))
    , m_sides(new Stepper(tr("Size"), {}))
    , m_grades(new Stepper(tr("Grade"), {}))
{
    const auto onChosen = [this](Stepper *stepper, const std::function<void(int)> &apply) {
        connect(stepper, &Stepper::chosen, this, [this, apply](int index) {
            apply(index);
            refresh();
            emit changed();
        });
    };
    onChosen(m_kinds, [this](int index) { m_choice.kind = allPuzzleKinds[index]; });
    onChosen(m_sides, [this](int index) {
        m_choice.side = sidesOf(m_choice.kind).smallest + index * sidesOf(m_choice.kind).step;
    });
    onChosen(m_grades, [this](int index) { m_choice.grade = gradesOf(m_choice.kind)[index]; });
    refresh();
}

void PuzzleChooser::refresh()
{
    const PuzzleChoice fitted = m_choice.fitted();
    QStringList kinds;
    for (const PuzzleKind kind : allPuzzleKinds)
        kinds.append(Wording::name(kind));
    m_kinds->setChoices(kinds, static_cast<int>(fitted.kind));

    const SideRange range = sidesOf(fitted.kind);
    QStringList sides;
    for (int side = range.smallest; side <= range.largest; side += range.step)
        sides.append(Wording::size(side));
    m_sides->setChoices(sides, (fitted.side - range.smallest) / range.step);
    m_sides->setEnabled(sides.size() > 1);

    QStringList grades;
    for (const Grade grade : gradesOf(fitted.kind))
        grades.append(Wording::name(grade));
    m_grades->setChoices(grades, static_cast<int>(grades.indexOf(Wording::name(fitted.grade))));
}

} // namespace sudoduel
