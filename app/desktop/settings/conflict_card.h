#pragma once

#include "app/desktop/kit/input/key_map.h"
#include "app/desktop/kit/screens/popup.h"

namespace sudoduel {

/// Says what a change of bindings would take from other actions, and asks whether to make it.
class ConflictCard : public Popup
{
    Q_OBJECT

public:
    struct Change
    {
        QString title;
        /// The control that the player is changing, whose own losses need no telling.
        std::optional<Control> control;
        /// With the others simply left without what they had.
        Bindings taken;
        /// With the others given something in return, where they can be.
        Bindings swapped;
    };

    /// Applies the change at once if nothing else loses by it, and otherwise asks over `screen`.
    static void propose(QWidget &screen, KeyMap &keys, const Change &change);

private:
    ConflictCard(QWidget &screen, KeyMap &keys, const Change &change);

    static bool swapsAnything(const Change &change, const KeyMap &keys);
    /// A sentence for each loss.
    static QString effectsOf(const Bindings &changed, std::optional<Control> except, const KeyMap &keys);
};

} // namespace sudoduel
