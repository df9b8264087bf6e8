#include "app/desktop/screens/match_screen.h"

#include "app/desktop/access/announcement.h"
#include "app/desktop/look/wording.h"
#include "app/desktop/match/duel_board.h"
#include "app/desktop/match/hurry.h"
#include "app/desktop/match/match_feed.h"
#include "app/desktop/match/player_panel.h"
#include "app/desktop/screens/overlay.h"
#include "app/desktop/widgets/keypad.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/text.h"
#include "app/desktop/widgets/toggle.h"

#include <QKeyEvent>

namespace sudoduel {

MatchScreen::MatchScreen(Clock &clock, const KeyMap &keys, const Setup &setup, SeatIndex self)
    : SplitScreen(clock, setup)
    , m_clock(clock)
    , m_input(keys, Scope::Duel)
    , m_time((new Text({}, 3.7))->centred())
    , m_feed(new MatchFeed)
    , m_keypad(new Keypad)
    , m_jot(new Toggle(tr("Jot")))
    , m_health(Text::paragraph({}, theme().dimChalk)->centred())
{
    auto *clear = new Button(tr("Clear jottings"));
    auto *menu = new Button(tr("Menu"));
    for (Button *button : std::array<Button *, 3>{m_jot, clear, menu})
        button->setFocusPolicy(Qt::NoFocus);
    // Sized by the column alone, so that new text repaints nothing else.
    m_health->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_health->setAlignment(Qt::AlignCenter);
    setMiddle(column({m_time, {m_feed, 11}, {m_keypad, 22}, m_jot, clear, {m_health, 11}, menu}));

    panelOf(self).attach(m_player, keys);
    // Screen readers follow the focus; the keys come back here, since the board takes none.
    panelOf(self).board().setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(&panelOf(self).board());
    connect(&m_input, &BoardInput::pressed, &m_player, &PlayerController::press);
    connect(&m_input, &BoardInput::pointed, m_keypad, &Keypad::setPointed);
    connect(m_keypad, &Keypad::pressed, &m_player, &PlayerController::enterDigit);
    m_jot->onClick(&m_player, &PlayerController::setJotting);
    connect(m_jot, &Toggle::toggled, this,
            [this](bool on) { announce(*this, on ? tr("Jot") : tr("Place")); });
    clear->onClick(&m_player, &PlayerController::clearJottings);
    menu->onClick(this, &MatchScreen::showMenu);
    connect(&m_player, &PlayerController::menuRequested, this, &MatchScreen::showMenu);
    connect(&m_player, &PlayerController::stateChanged, this, &MatchScreen::updateControls);
}

void MatchScreen::setView(const SeatView &view)
{
    m_view = view;
    m_player.setView(view);
    for (SeatIndex seat = 0; seat < seatCount(); ++seat)
        panelOf(seat).setView(view);

    using std::chrono::ceil, std::chrono::seconds;
    const Millis left = view.limit - std::clamp(view.outcome ? view.outcome->at : view.now, 0ms, view.limit);
    m_time->setText(Wording::clock(ceil<seconds>(left)));
    m_time->setColour(left <= hurryTime ? theme().cursor : theme().chalk);
    if (!view.outcome)
        panelOf(view.self).board().setBanner(
            view.now < 0ms ? QString::number(ceil<seconds>(-view.now).count()) : QString());
    updateControls();
}

void MatchScreen::animate(const Events &events)
{
    for (const Event &event : events) {
        m_feed->add(event, m_view);
        for (SeatIndex seat = 0; seat < seatCount(); ++seat)
            panelOf(seat).animate(event);
    }
}

void MatchScreen::setHealth(const LinkHealth &health)
{
    const qint64 roundTrip = std::max(health.roundTrip, 1ms).count();
    QString text;
    if (health.givesUpAt)
        text = tr("Connection unstable. Waiting %1 more.")
                   .arg(Wording::secondsLeft(*health.givesUpAt - m_clock.now()));
    else if (health.route != Route::Local)
        text = (health.route == Route::Direct ? tr("Direct · %1 ms") : tr("Relayed · %1 ms")).arg(roundTrip);
    m_health->setText(text);
    m_health->setColour(health.givesUpAt ? theme().cursor : theme().dimChalk);
}

void MatchScreen::announceOutcome()
{
    const Outcome outcome = *m_view.outcome;
    QString text = outcome.reason == EndReason::Void ? tr("Void") : tr("Draw");
    if (outcome.winner)
        text = outcome.winner == m_view.own().team ? tr("You win!") : tr("You lose");
    panelOf(m_view.self).board().setBanner(text);
}

void MatchScreen::updateControls()
{
    if (m_view.players.empty())
        return;
    const PlayerView &own = m_view.own();
    const InputState &input = m_player.state();
    Keypad::State keypad;
    if (own.hiddenCells().empty())
        keypad.grid = own.visibleGrid();
    if (own.effects.isRunning(Ability::Lock, m_view.now) && !input.aimingLock)
        keypad.locked = own.effects.lockedDigit;
    if (input.aimingLock || input.jotting)
        keypad.accent = input.aimingLock ? theme().of(Ability::Lock) : theme().cursor;
    m_keypad->setState(keypad);
    m_jot->setChecked(input.jotting);
}

void MatchScreen::showMenu()
{
    const auto *menu = new Overlay(
        *this, {tr("Give up?"), tr("The clock is still running."), tr("Keep playing"), tr("Resign")});
    connect(menu, &Overlay::accepted, &m_player, &PlayerController::resign);
}

void MatchScreen::keyPressEvent(QKeyEvent *event)
{
    m_input.handle(*event);
}

bool MatchScreen::handlePad(const PadEvent &event)
{
    m_input.handle(event);
    return true;
}

} // namespace sudoduel
