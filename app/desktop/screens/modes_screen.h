#pragma once

#include "app/desktop/screens/screen.h"
#include "core/match/mode.h"

namespace sudoduel {

/// The ways to play other than a duel, each explained in a line.
class ModesScreen : public Screen
{
    Q_OBJECT

public:
    ModesScreen();

signals:
    void modeChosen(sudoduel::Mode mode);
    void sameScreenChosen();
};

} // namespace sudoduel
