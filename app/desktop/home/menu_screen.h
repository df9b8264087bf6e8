#pragma once

#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

class MenuScreen : public Screen
{
    Q_OBJECT

public:
    /// The offer stands apart, so that the keys lead through the menu as they always do.
    explicit MenuScreen(bool offersTutorial = false);

signals:
    void tutorialRequested();
    void playRequested();
    void practiceRequested();
    void abilitiesRequested();
    void replaysRequested();
    void howToPlayRequested();
    void settingsRequested();
    void feedbackRequested();
    void quitRequested();
};

} // namespace sudoduel
