#pragma once

#include "app/desktop/kit/screens/screen.h"

namespace sudoduel {

/// The choice of opponent.
class PlayScreen : public Screen
{
    Q_OBJECT

public:
    explicit PlayScreen(int botLevel);

signals:
    void botRequested(int level);
    void friendRequested();
    void moreRequested();
};

} // namespace sudoduel
