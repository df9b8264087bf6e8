#pragma once

#include "app/desktop/kit/input/presets.h"
#include "app/desktop/kit/input/shortcuts.h"

#include <QCoreApplication>

namespace sudoduel {

class KeyboardLayout;

/// Controls, keys and buttons in the user's language.
class InputWording
{
    Q_DECLARE_TR_FUNCTIONS(InputWording)

public:
    static QString name(Control control);
    static QString name(Modifier modifier);
    static QString name(PadButton button);
    static QString name(Preset preset);
    static QString name(Shortcut shortcut);
    /// With no layout, as on a US keyboard.
    static QString name(PhysicalKey key, const KeyboardLayout *layout);
};

} // namespace sudoduel
