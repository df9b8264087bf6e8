#include "app/desktop/home/tutorial/prompt.h"

#include "app/desktop/kit/input/input_wording.h"
#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/look/wording.h"

namespace sudoduel {
namespace {

QString keyFor(const KeyMap &keys, Control control)
{
    return keys.labelsOf(control).value(0, KeyMap::tr("no key"));
}

QString buttonFor(const KeyMap &keys, Control control)
{
    const QString label = keys.labelOf(Slot{control, Slot::Kind::Pad});
    return label.isEmpty() ? KeyMap::tr("no key") : label;
}

/// Of a basic ability, without the figures that the Abilities screen gives.
QString gistOf(Ability ability)
{
    if (ability == Ability::Peek)
        return Prompt::tr("It shows you digits on your rival's board, for you to copy.");
    return ability == Ability::Rotate ? Prompt::tr("It turns your rival's board on its side.")
                                      : Prompt::tr("It hides a line of your rival's board.");
}

} // namespace

Prompt Prompt::of(const Lesson &lesson, const SeatView &view, const InputState &input, const KeyMap &keys)
{
    Prompt prompt;
    if (view.own().effects.freeze.contains(view.now)) {
        prompt.title = tr("Don't guess");
        prompt.text = tr("A wrong digit sets your progress back, and freezes you for longer each time.");
        return prompt;
    }
    if (view.own().cellsThatAre(CellKind::Empty).isSubsetOf(view.own().hiddenCells())) {
        prompt.title = tr("Hold on");
        prompt.text = tr("The rest is hidden. The time left is shown under your board.");
        return prompt;
    }
    prompt.explain(lesson.step, view);
    prompt.instruct(lesson, input, keys);
    if (lesson.insists)
        prompt.text = tr("Try this first. Then you can fill the rest.");
    return prompt;
}

void Prompt::explain(Lesson::Step step, const SeatView &view)
{
    const Ability ability = *view.own().loadout.in(Tier::Basic);
    const auto say = [this](const QString &heading, const QString &sentence) {
        title = heading;
        text = sentence;
    };
    switch (step) {
    case Lesson::Step::Place:
        return say(tr("Place a digit"), tr("Every row, column and box needs each digit from 1 to 9 once."));
    case Lesson::Step::Jot:
        return say(tr("Jot a note"), tr("Well done! When you are not sure of a digit, jot it down small."));
    case Lesson::Step::Earn:
        pointsAtScore = true;
        return say(tr("Earn points"), tr("Each right digit earns points, and points buy abilities."));
    case Lesson::Step::Use:
        return say(tr("Use %1").arg(Wording::name(ability)), gistOf(ability));
    case Lesson::Step::Used:
        return say(tr("Your turn to find one"),
                   tr("Abilities rest after use. Now find a row, column or box with one gap, and fill it."));
    case Lesson::Step::Suffer:
        return say(tr("Take a hit"),
                   tr("Rivals hit back! %1 hides a line of your grid for a while. Fill another cell.")
                       .arg(Wording::name(TutorialDuel::coachesAbility)));
    case Lesson::Step::Finish:
        return say(tr("Race to the end"),
                   tr("The first to fill the grid wins. Here the clock waits for you."));
    }
}

void Prompt::instruct(const Lesson &lesson, const InputState &input, const KeyMap &keys)
{
    using enum Control;
    const bool jots = lesson.step == Lesson::Step::Jot;
    if (lesson.step == Lesson::Step::Use) {
        part = Part::AbilityCard;
        instruction = tr("Press %1, or click the marked card.").arg(keyFor(keys, BasicAbility));
        addForController(keys, buttonFor(keys, BasicAbility));
    } else if (input.jotting && !jots) {
        part = Part::JotSwitch;
        instruction = tr("Digits are only notes while Jot is on. Press %1, or click the switch.")
                          .arg(keyFor(keys, ToggleJotting));
        addForController(keys, buttonFor(keys, ToggleJotting));
    } else if (lesson.suggestion && input.cursor == lesson.suggestion->candidate.cell) {
        instructDigit(*lesson.suggestion, jots, keys);
    } else if (lesson.suggestion) {
        cell = lesson.suggestion->candidate.cell;
        const QStringList moves{keyFor(keys, Up), keyFor(keys, Left), keyFor(keys, Down),
                                keyFor(keys, Right)};
        instruction =
            tr("Click the marked cell in row %1, column %2, or move there with %3.")
                .arg(QString::number(cell->row() + 1), QString::number(cell->column() + 1), moves.join(u' '));
        addForController(keys, tr("the left stick"));
    }
}

void Prompt::instructDigit(const Single &single, bool jots, const KeyMap &keys)
{
    cell = single.candidate.cell;
    unit = single.unit;
    part = Part::KeypadKey;
    digit = single.candidate.digit;
    const QString value = QString::number(digit.value());
    const QString key = keyFor(keys, controlOf(digit));
    const std::array lacks{tr("This row lacks only the %1."), tr("This column lacks only the %1."),
                           tr("This box lacks only the %1.")};
    instruction = jots ? tr("Press %1+%2, or right-click the %3 on the keypad.")
                             .arg(InputWording::name(keys.bindings().jotModifier()), key, value)
                       : lacks[indexOf(single.unit.kind())].arg(value) + u' '
                             + tr("Press %1, or click it on the keypad.").arg(key);
    addForController(keys,
                     tr("hold %1, point the stick at the %2, and let go")
                         .arg(buttonFor(keys, jots ? Control::PointToJot : Control::PointToPlace), value));
}

void Prompt::addForController(const KeyMap &keys, const QString &how)
{
    if (keys.hasPad())
        instruction += u'\n' + tr("Controller: %1.").arg(how);
}

} // namespace sudoduel
