#pragma once

#include "app/desktop/screens/screen.h"

namespace sudoduel {

class MenuScreen : public Screen
{
    Q_OBJECT

public:
    /// `error` says what went wrong on the way here, if anything did.
    explicit MenuScreen(const QString &error = {});

signals:
    void playRequested();
    void abilitiesRequested();
    void howToPlayRequested();
    void quitRequested();
};

} // namespace sudoduel
