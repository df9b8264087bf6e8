#pragma once

#include "app/desktop/kit/screens/screen.h"

#include <QDateTime>

namespace sudoduel {

class MenuScreen : public Screen
{
    Q_OBJECT

public:
    /// The offers stand apart, so that the keys lead through the menu as they always do. `lastPlayed` is null
    /// unless there is a game to continue.
    explicit MenuScreen(bool offersTutorial = false, const QDateTime &lastPlayed = {});

signals:
    void tutorialRequested();
    void continueRequested();
    void playRequested();
    void practiceRequested();
    void learnRequested();
    void abilitiesRequested();
    void replaysRequested();
    void howToPlayRequested();
    void settingsRequested();
    void feedbackRequested();
    void quitRequested();

private:
    /// The offers, or a motto if there are none.
    QLayout *greeting(bool offersTutorial, const QDateTime &lastPlayed);
};

} // namespace sudoduel
