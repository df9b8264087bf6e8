#include "app/desktop/kit/input/shortcuts.h"

#include "app/desktop/kit/input/keyboard_layout.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Where the layout has that letter, or else where a US keyboard has it.
PhysicalKey placeOfLetter(Qt::Key letter, const KeyboardLayout *layout)
{
    const QString legend(QChar{static_cast<char16_t>(letter)});
    for (auto code = indexOf(PhysicalKey::Escape); layout && code < indexOf(PhysicalKey::F11); ++code) {
        if (layout->legendOf(static_cast<PhysicalKey>(code)) == legend)
            return static_cast<PhysicalKey>(code);
    }
    return *physicalKeyFromId(legend);
}

std::optional<ShortcutClash> clashOfLetter(Shortcut shortcut, const Bindings &bindings,
                                           const KeyboardLayout *layout)
{
    const bool modified = bindings.abilityModifier() == Modifier::Ctrl;
    if (!modified && bindings.jotModifier() != Modifier::Ctrl)
        return std::nullopt;
    const std::optional<Control> control =
        bindings.controlOf(Chord{placeOfLetter(keysOf(shortcut).key(), layout), modified}, Scope::Practice);
    if (!control)
        return std::nullopt;
    if (shortcut == Shortcut::Paste)
        return ShortcutClash{shortcut, *control};

    const Control own = std::ranges::find(standIns, shortcut, &std::pair<Shortcut, Control>::first)->second;
    const bool isDigit = digitOf(*control).has_value();
    // Ctrl as the jot modifier adds nothing to any key but a digit's, so nothing is lost there.
    if (bindings.at({own, Slot::Kind::Main}) != Trigger() || control == own || (!modified && !isDigit))
        return std::nullopt;
    return ShortcutClash{shortcut, *control, isDigit && shortcut != Shortcut::SelectAll};
}

} // namespace

QKeyCombination keysOf(Shortcut shortcut)
{
    return std::array{Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::Key_V,
                      QKeyCombination(Qt::Key_F11), Qt::CTRL | Qt::Key_A}[indexOf(shortcut)];
}

std::vector<ShortcutClash> shortcutClashesIn(const Bindings &bindings, const KeyboardLayout *layout)
{
    std::vector<ShortcutClash> clashes;
    for (const Shortcut shortcut : {Shortcut::Undo, Shortcut::Redo, Shortcut::Paste, Shortcut::SelectAll}) {
        if (const std::optional<ShortcutClash> clash = clashOfLetter(shortcut, bindings, layout))
            clashes.push_back(*clash);
    }
    for (const ControlRule &rule : controlRules) {
        if (std::ranges::any_of(allSlotKinds, [&](Slot::Kind kind) {
                return bindings.at({rule.control, kind}) == Trigger(Chord{PhysicalKey::F11});
            }))
            clashes.push_back({Shortcut::FullScreen, rule.control});
    }
    return clashes;
}

} // namespace sudoduel
