#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/kit/widgets/picture.h"

namespace sudoduel {

/// The choice of opponent.
class PlayScreen : public Screen
{
    Q_OBJECT

public:
    /// How far the player has come, in words for them.
    struct Standing
    {
        QString name;
        QString pace;
        QString nextRival;
        Picture::Drawing nextRivalsPortrait;
    };

    explicit PlayScreen(const Standing &standing);

signals:
    void rivalRequested();
    void ladderRequested();
    void profileRequested();
    void friendRequested();
    void moreRequested();
};

} // namespace sudoduel
