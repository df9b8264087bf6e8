#include "app/desktop/match/controllers/player_controls.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/widgets/keypad.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/toggle.h"
#include "core/match/ability_behaviour.h"

namespace sudoduel {

PlayerControls::PlayerControls(const KeyMap &keys, Hands hands)
    : m_input(keys, Scope::Duel, hands)
    , m_keypad(new Keypad)
    , m_jot(new Toggle(tr("Jot")))
{
    auto *clear = new Button(tr("Clear jottings"));
    setLayout(column({{m_keypad, 1}, m_jot, clear}));
    m_jot->setFocusPolicy(Qt::NoFocus);
    clear->setFocusPolicy(Qt::NoFocus);
    clear->setVisible(hands == Hands::Only);

    connect(&m_input, &BoardInput::pressed, &m_player, &PlayerController::press);
    connect(&m_input, &BoardInput::pointed, m_keypad, &Keypad::setPointed);
    connect(m_keypad, &Keypad::pressed, &m_player, &PlayerController::enterDigit);
    m_jot->onClick(&m_player, &PlayerController::setJotting);
    connect(m_jot, &Toggle::toggled, this,
            [this](bool on) { announce(*this, on ? tr("Jot") : tr("Place")); });
    clear->onClick(&m_player, &PlayerController::clearJottings);
    connect(&m_player, &PlayerController::stateChanged, this, &PlayerControls::refresh);
}

void PlayerControls::setView(const SeatView &view)
{
    m_player.setView(view);
    refresh();
}

void PlayerControls::refresh()
{
    const SeatView &view = m_player.view();
    if (view.players.empty())
        return;
    const InputState &input = m_player.state();
    const PlayerView &board = view.players[input.helped.value_or(view.self)];
    const Effects &effects = view.own().effects;
    Keypad::State keypad;
    if (board.hiddenCells().empty())
        keypad.grid = board.visibleGrid();
    if (!input.aimingLock)
        keypad.locked = forbiddenDigits(effects, view.now);
    if (input.aimingLock || input.jotting)
        keypad.accent = input.aimingLock ? theme().of(Ability::Lock) : theme().cursor;
    m_keypad->setState(keypad);
    m_jot->setChecked(input.jotting);
}

} // namespace sudoduel
