#pragma once

#include "app/desktop/kit/screens/navigator.h"
#include "app/desktop/play/people/play_screen.h"
#include "app/desktop/play/setup/local_game.h"

#include <QObject>

namespace sudoduel {

struct Context;

/// From the Play screen to the choice of a mode and of whom to play it with.
class PlayFlow : public QObject
{
    Q_OBJECT

public:
    PlayFlow(Context &context, Navigator &navigator, std::function<PlayScreen::Standing()> standing);

    void showPlay();

signals:
    /// Each time, just before it is presented.
    void showingPlay(sudoduel::PlayScreen &screen);
    void rivalRequested();
    void ladderRequested();
    void profileRequested();
    void localGameChosen(const sudoduel::LocalGame &game);
    void networkChosen(const sudoduel::RoomSettings &settings);
    void ended();

private:
    void showModes();
    void showMode(Mode mode);
    void showSameScreen();

    Context &m_context;
    Navigator &m_navigator;
    std::function<PlayScreen::Standing()> m_standing;
};

} // namespace sudoduel
