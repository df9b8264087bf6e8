#include "app/desktop/kit/input/input_wording.h"

#include "app/desktop/kit/input/keyboard_layout.h"

#include <QKeySequence>

namespace sudoduel {

QString InputWording::name(Control control)
{
    if (const std::optional<Digit> digit = digitOf(control))
        return tr("Digit %1").arg(digit->value());
    const std::array<QString, controlRules.size() - Digit::count> names{tr("Digit 0, or air"),
                                                                        tr("Hold and point to place"),
                                                                        tr("Hold and point to jot"),
                                                                        tr("Move up"),
                                                                        tr("Move down"),
                                                                        tr("Move left"),
                                                                        tr("Move right"),
                                                                        tr("Jotting, or the next tool"),
                                                                        tr("Clear the cell"),
                                                                        tr("Basic ability"),
                                                                        tr("Advanced ability"),
                                                                        tr("Elite ability"),
                                                                        tr("Next target"),
                                                                        tr("Chat or phrases"),

                                                                        tr("Back, or the menu"),
                                                                        tr("Next hint"),
                                                                        tr("Take the suggestion"),
                                                                        tr("Check"),
                                                                        tr("Undo"),
                                                                        tr("Redo"),
                                                                        tr("Margin notes"),
                                                                        tr("Pause"),
                                                                        tr("More actions"),
                                                                        tr("Scroll the hint up"),
                                                                        tr("Scroll the hint down"),
                                                                        tr("Select all"),
                                                                        tr("Select like cells"),
                                                                        tr("Light a digit"),
                                                                        tr("Light pairs"),
                                                                        tr("Tint marks"),
                                                                        tr("Link marks"),
                                                                        tr("Digit first")};
    return names[indexOf(control) - Digit::count];
}

QString InputWording::name(Modifier modifier)
{
    return std::array{tr("Shift", "key"), tr("Ctrl", "key"), tr("Alt", "key")}[indexOf(modifier)];
}

QString InputWording::name(PadButton button)
{
    const QString pad = tr("D-pad %1");
    const QString left = tr("Left stick %1");
    const QString right = tr("Right stick %1");
    const std::array<QString, padButtonCount> names{"A",
                                                    "B",
                                                    "X",
                                                    "Y",
                                                    "LB",
                                                    "RB",
                                                    "LT",
                                                    "RT",
                                                    "L3",
                                                    "R3",
                                                    "View",
                                                    pad.arg("↑"),
                                                    pad.arg("↓"),
                                                    pad.arg("←"),
                                                    pad.arg("→"),
                                                    right.arg("↑"),
                                                    right.arg("↓"),
                                                    "Start",
                                                    left.arg("↑"),
                                                    left.arg("↓"),
                                                    left.arg("←"),
                                                    left.arg("→")};
    return names[indexOf(button)];
}

QString InputWording::name(Preset preset)
{
    return std::array{tr("WASD"), tr("Arrows and numpad"), tr("One hand"), tr("vi keys")}[indexOf(preset)];
}

QString InputWording::name(Shortcut shortcut)
{
    return std::array{name(Control::Undo), name(Control::Redo), tr("Paste"), tr("Full screen"),
                      name(Control::SelectAll)}[indexOf(shortcut)];
}

QString InputWording::name(PhysicalKey key, const KeyboardLayout *layout)
{
    if (key == PhysicalKey::Mouse4 || key == PhysicalKey::Mouse5)
        return tr("Mouse %1").arg(key == PhysicalKey::Mouse4 ? 4 : 5);
    const Qt::Key meaning = usMeaningOf(key);
    QString legend = layout && !isOnNumpad(key) ? layout->legendOf(key) : QString();
    if (!legend.isEmpty())
        return legend;
    if (meaning == Qt::Key_unknown)
        return tr("Key %1").arg(static_cast<int>(key));
    if (meaning >= Qt::Key_Left && meaning <= Qt::Key_Down)
        return QString("←↑→↓").sliced(meaning - Qt::Key_Left, 1);
    legend =
        QKeySequence(meaning == Qt::Key_Return ? Qt::Key_Enter : meaning).toString(QKeySequence::NativeText);
    return isOnNumpad(key) ? tr("Num %1").arg(legend) : legend;
}

} // namespace sudoduel
