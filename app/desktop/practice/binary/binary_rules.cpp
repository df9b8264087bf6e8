#include "app/desktop/practice/binary/binary_rules.h"

#include "app/desktop/kit/input/input_wording.h"
#include "app/desktop/practice/binary/binary_explanation.h"

namespace sudoduel {

QStringList BinaryRules::of(const BinaryPuzzle &puzzle)
{
    return std::visit(
        Overloaded{
            [](const Binairo &binairo) {
                return QStringList{tr("Half of every row and column is 0, and half is 1."),
                                   tr("Three in a row are never alike."),
                                   binairo.distinct ? tr("No two rows are the same, and no two columns.")
                                                    : tr("In this puzzle, lines may repeat.")};
            },
            [](const Aquarium &) {
                return QStringList{tr("Each number counts the water in its row or column."),
                                   tr("Water fills a tank from the bottom, and is level across all of it."),
                                   tr("Marking air is up to you.")};
            },
        },
        puzzle);
}

KeyTable::Rows BinaryRules::keysFor(const BinaryPuzzle &puzzle, const KeyMap &keys)
{
    const BinaryExplanation words(puzzle);
    QString cycle = tr("Click, or %1").arg(keys.shortLabelOf(Control::ToggleJotting));
    if (keys.hasPad())
        cycle += " / " + keys.labelOf(Slot{Control::PointToPlace, Slot::Kind::Pad});
    return {
        {tr("Next value"), cycle},
        {tr("Put %1").arg(words.text(Bit::One)), keys.shortLabelOf(Control::Digit1)},
        {tr("Put %1").arg(words.text(Bit::Zero)),
         tr("Right-click, or %1").arg(keys.shortLabelOf(Control::Zero))},
        {tr("Paint"), tr("Drag, or %1 + move").arg(InputWording::name(keys.bindings().jotModifier()))},
    };
}

} // namespace sudoduel
