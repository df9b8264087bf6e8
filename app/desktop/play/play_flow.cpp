#include "app/desktop/play/play_flow.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/play/setup/mode_list_screen.h"
#include "app/desktop/play/setup/mode_setup_screen.h"
#include "app/desktop/play/setup/same_screen_setup_screen.h"

namespace sudoduel {

PlayFlow::PlayFlow(Context &context, Navigator &navigator, std::function<PlayScreen::Standing()> standing)
    : m_context(context)
    , m_navigator(navigator)
    , m_standing(std::move(standing))
{}

void PlayFlow::showPlay()
{
    auto *screen = new PlayScreen(m_standing(), m_context.badge(), m_context.contacts.isHidden());
    connect(screen, &PlayScreen::rivalRequested, this, &PlayFlow::rivalRequested);
    connect(screen, &PlayScreen::ladderRequested, this, &PlayFlow::ladderRequested);
    connect(screen, &PlayScreen::profileRequested, this, &PlayFlow::profileRequested);
    connect(screen, &PlayScreen::moreRequested, this, &PlayFlow::showModes);
    connect(screen, &Screen::backRequested, this, &PlayFlow::ended);
    emit showingPlay(*screen);
    m_navigator.present(screen);
}

void PlayFlow::showModes()
{
    const auto *screen = m_navigator.open<ModeListScreen>();
    connect(screen, &ModeListScreen::modeChosen, this, &PlayFlow::showMode);
    connect(screen, &ModeListScreen::sameScreenChosen, this, &PlayFlow::showSameScreen);
    connect(screen, &Screen::backRequested, this, &PlayFlow::showPlay);
}

void PlayFlow::showMode(Mode mode)
{
    const auto *screen = m_navigator.open<ModeSetupScreen>(mode, m_context.settings.botLevel(),
                                                           Records::load(m_context.folder));
    connect(screen, &ModeSetupScreen::localGameRequested, this, [this](const LocalGame &game) {
        m_context.settings.setBotLevel(game.botLevel);
        emit localGameChosen(game);
    });
    connect(screen, &ModeSetupScreen::networkRequested, this, &PlayFlow::networkChosen);
    connect(screen, &Screen::backRequested, this, &PlayFlow::showModes);
}

void PlayFlow::showSameScreen()
{
    const auto *screen = m_navigator.open<SameScreenSetupScreen>(m_context.keys, m_context.profile());
    connect(screen, &SameScreenSetupScreen::localGameRequested, this, &PlayFlow::localGameChosen);
    connect(screen, &Screen::backRequested, this, &PlayFlow::showModes);
}

} // namespace sudoduel
