#include "app/desktop/controllers/player_controller.h"

#include "app/desktop/widgets/board_geometry.h"

namespace sudoduel {

void PlayerController::setView(const SeatView &view)
{
    m_loadout = view.own().loadout;
    m_quarterTurns = view.own().effects.quarterTurns;
    m_lockIsReady = !view.outcome && view.own().isReady(ruleOf(Ability::Lock).tier, view.now);
    setAiming(m_state.aimingLock && m_lockIsReady);
}

void PlayerController::press(Press press)
{
    if (const std::optional<Digit> digit = digitOf(press.control))
        return enterDigit(*digit, press.jotting);
    // The keys follow the screen, however the board has been turned.
    if (const std::optional<Cell> shown = moved(turned(m_state.cursor, m_quarterTurns), press.control))
        return selectCell(turned(*shown, -m_quarterTurns));

    switch (press.control) {
    case Control::ToggleJotting:
        return setJotting(!m_state.jotting);
    case Control::ClearJottings:
        return clearJottings();
    case Control::BasicAbility:
        return useAbility(Tier::Basic);
    case Control::AdvancedAbility:
        return useAbility(Tier::Advanced);
    case Control::EliteAbility:
        return useAbility(Tier::Elite);
    case Control::Back:
        return m_state.aimingLock ? setAiming(false) : emit menuRequested();
    default:
        return;
    }
}

void PlayerController::selectCell(Cell cell)
{
    setState({cell, m_state.jotting, m_state.aimingLock});
}

void PlayerController::enterDigit(Digit digit, bool jot)
{
    if (m_state.aimingLock) {
        setAiming(false);
        emit acted(action::UseAbility{Ability::Lock, digit});
    } else if (jot || m_state.jotting) {
        emit acted(action::Jot{m_state.cursor, digit});
    } else {
        emit acted(action::Place{m_state.cursor, digit});
    }
}

void PlayerController::setJotting(bool jotting)
{
    setState({m_state.cursor, jotting, m_state.aimingLock});
}

void PlayerController::clearJottings()
{
    emit acted(action::Clear{m_state.cursor});
}

void PlayerController::useAbility(Tier tier)
{
    const std::optional<Ability> ability = m_loadout.in(tier);
    const bool aims = ability == Ability::Lock && m_lockIsReady;
    setAiming(aims && !m_state.aimingLock);
    if (ability && !aims)
        emit acted(action::UseAbility{*ability});
}

void PlayerController::resign()
{
    emit acted(action::Resign{});
}

void PlayerController::setAiming(bool aiming)
{
    setState({m_state.cursor, m_state.jotting, aiming});
}

void PlayerController::setState(const InputState &state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged(m_state);
}

} // namespace sudoduel
