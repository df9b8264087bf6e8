#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "core/match/mode.h"

namespace sudoduel {

/// The ways to play other than a duel, each explained in a line.
class ModeListScreen : public Screen
{
    Q_OBJECT

public:
    ModeListScreen();

signals:
    void modeChosen(sudoduel::Mode mode);
    void sameScreenChosen();
};

} // namespace sudoduel
