#pragma once

#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

class KeyMap;
class Settings;

/// The pages of settings, under a row of tabs.
class SettingsScreen : public Screen
{
    Q_OBJECT

public:
    SettingsScreen(Settings &settings, KeyMap &keys, bool padsCanWork);

    /// Puts the focus where it is on `other`, which this replaces in a new look or language.
    void takeFocusFrom(const SettingsScreen &other);
};

} // namespace sudoduel
