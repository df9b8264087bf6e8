#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/play/setup/local_game.h"

namespace sudoduel {

class KeyMap;

/// Before a duel at one computer: who has which keys and abilities, and the terms.
class SameScreenSetupScreen : public Screen
{
    Q_OBJECT

public:
    SameScreenSetupScreen(const KeyMap &keys, const Profile &first);

signals:
    void localGameRequested(const sudoduel::LocalGame &game);

private:
    QLayout *abilityChoices(Loadout &loadout);
    static QWidget *keyTable(const KeyMap &keys);

    std::array<Loadout, 2> m_loadouts;
};

} // namespace sudoduel
