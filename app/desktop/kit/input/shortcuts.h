#pragma once

#include "app/desktop/kit/input/bindings.h"

namespace sudoduel {

class KeyboardLayout;

/// What a key does without being bound. Unlike bindings, these follow the letter and not the place.
enum class Shortcut : std::uint8_t { Undo, Redo, Paste, FullScreen, SelectAll };

/// The shortcuts that do a control's job until it has a main key.
constexpr std::array<std::pair<Shortcut, Control>, 3> standIns{{{Shortcut::Undo, Control::Undo},
                                                                {Shortcut::Redo, Control::Redo},
                                                                {Shortcut::SelectAll, Control::SelectAll}}};

/// A shortcut and a control that answer to the same keys, so that one of them goes without.
struct ShortcutClash
{
    Shortcut shortcut{};
    Control control{};
    /// Undo and redo keep their keys against a digit's marks. Otherwise the control has them.
    bool shortcutWins = false;

    bool operator==(const ShortcutClash &) const = default;
};

QKeyCombination keysOf(Shortcut shortcut);

/// With no layout, as on a US keyboard. A stand-in has no clash once its control has a main key.
std::vector<ShortcutClash> shortcutClashesIn(const Bindings &bindings, const KeyboardLayout *layout);

} // namespace sudoduel
