#include "app/desktop/flows/play_flow.h"

#include "app/desktop/context.h"
#include "app/desktop/screens/mode_screen.h"
#include "app/desktop/screens/modes_screen.h"
#include "app/desktop/screens/play_screen.h"
#include "app/desktop/screens/same_screen_screen.h"

namespace sudoduel {

PlayFlow::PlayFlow(Context &context, Navigator &navigator)
    : m_context(context)
    , m_navigator(navigator)
{}

void PlayFlow::showPlay()
{
    const auto *screen = m_navigator.open<PlayScreen>(m_context.settings.botLevel());
    connect(screen, &PlayScreen::botRequested, this, [this](int level) {
        m_context.settings.setBotLevel(level);
        emit localGameChosen({.botLevel = level});
    });
    connect(screen, &PlayScreen::friendRequested, this, [this] { emit networkChosen({}); });
    connect(screen, &PlayScreen::moreRequested, this, &PlayFlow::showModes);
    connect(screen, &Screen::backRequested, this, &PlayFlow::ended);
}

void PlayFlow::showModes()
{
    const auto *screen = m_navigator.open<ModesScreen>();
    connect(screen, &ModesScreen::modeChosen, this, &PlayFlow::showMode);
    connect(screen, &ModesScreen::sameScreenChosen, this, &PlayFlow::showSameScreen);
    connect(screen, &Screen::backRequested, this, &PlayFlow::showPlay);
}

void PlayFlow::showMode(Mode mode)
{
    const auto *screen =
        m_navigator.open<ModeScreen>(mode, m_context.settings.botLevel(), Records::load(m_context.folder));
    connect(screen, &ModeScreen::localGameRequested, this, [this](const LocalGame &game) {
        m_context.settings.setBotLevel(game.botLevel);
        emit localGameChosen(game);
    });
    connect(screen, &ModeScreen::networkRequested, this, &PlayFlow::networkChosen);
    connect(screen, &Screen::backRequested, this, &PlayFlow::showModes);
}

void PlayFlow::showSameScreen()
{
    const auto *screen = m_navigator.open<SameScreenScreen>(m_context.keys, m_context.profile());
    connect(screen, &SameScreenScreen::localGameRequested, this, &PlayFlow::localGameChosen);
    connect(screen, &Screen::backRequested, this, &PlayFlow::showModes);
}

} // namespace sudoduel
