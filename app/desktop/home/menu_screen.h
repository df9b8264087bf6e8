#pragma once

#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

class MenuScreen : public Screen
{
    Q_OBJECT

public:
    MenuScreen();

signals:
    void playRequested();
    void practiceRequested();
    void abilitiesRequested();
    void replaysRequested();
    void howToPlayRequested();
    void settingsRequested();
    void quitRequested();
};

} // namespace sudoduel
