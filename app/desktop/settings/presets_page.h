#pragma once

#include "app/desktop/kit/input/key_map.h"

#include <QWidget>

namespace sudoduel {

class Button;
class Stepper;
class Text;

/// What changes many bindings at once: presets, the modifiers and the way back to the defaults.
class PresetsPage : public QWidget
{
    Q_OBJECT

public:
    /// Questions are asked over `screen`.
    PresetsPage(QWidget &screen, KeyMap &keys, bool padsCanWork);

private:
    Stepper *modifierStepper(const QString &label, void (Bindings::*set)(Modifier));
    /// Asks first if that would lose keys that the player has chosen one by one.
    void replaceAll(const Bindings &bindings);
    void refresh();

    QWidget &m_screen;
    KeyMap &m_keys;
    bool m_padsCanWork;
    QList<Button *> m_presets;
    Stepper *m_jot;
    Stepper *m_ability;
    Text *m_pad;
};

} // namespace sudoduel
