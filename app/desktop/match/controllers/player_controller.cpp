#include "app/desktop/match/controllers/player_controller.h"

#include "app/desktop/kit/widgets/board_geometry.h"
#include "core/match/ability_behaviour.h"

namespace sudoduel {

void PlayerController::setView(const SeatView &view)
{
    m_view = view;
    setState(m_state);
}

void PlayerController::press(Press press)
{
    if (const std::optional<Digit> digit = digitOf(press.control))
        return enterDigit(*digit, press.jotting);
    // The keys follow the screen, however the board has been turned.
    const int quarterTurns = m_view.players.empty() ? 0 : m_view.own().effects.quarterTurns;
    if (const std::optional<Cell> shown = moved(turned(m_state.cursor, quarterTurns), press.control))
        return selectCell(turned(*shown, -quarterTurns));

    const bool isScored = m_view.rule().hasScores;
    switch (press.control) {
    case Control::ToggleJotting:
        return setJotting(!m_state.jotting);
    case Control::ClearJottings:
        return clearJottings();
    case Control::BasicAbility:
        return isScored ? takeAid() : useAbility(Tier::Basic);
    case Control::AdvancedAbility:
        return useAbility(Tier::Advanced);
    case Control::EliteAbility:
        return isScored ? askToSolve() : useAbility(Tier::Elite);
    case Control::NextTarget:
        return pickNext();
    case Control::Chat:
        change(&InputState::aimingLock, false);
        return emit chatRequested();
    case Control::Back:
        return m_state.aimingLock ? change(&InputState::aimingLock, false) : emit menuRequested();
    default:
        return;
    }
}

void PlayerController::selectCell(Cell cell)
{
    change(&InputState::cursor, cell);
}

void PlayerController::enterDigit(Digit digit, bool jot)
{
    if (m_view.rule().hasTurns() && !m_view.turn.toMove) {
        const std::vector<Gesture> gestures = gesturesOf(m_view.circle);
        if (digit.index() < std::ssize(gestures))
            emit acted(action::Throw{gestures[digit.index()]});
    } else if (m_state.aimingLock) {
        change(&InputState::aimingLock, false);
        emit acted(action::UseAbility{m_aimed, digit, targetOf(m_aimed)});
    } else if (jot || m_state.jotting) {
        emit acted(action::Jot{m_state.cursor, digit, m_state.helped});
    } else {
        emit acted(action::Place{m_state.cursor, digit, m_state.helped});
    }
}

void PlayerController::setJotting(bool jotting)
{
    change(&InputState::jotting, jotting);
}

void PlayerController::clearJottings()
{
    emit acted(action::Clear{m_state.cursor, m_state.helped});
}

void PlayerController::useAbility(Tier tier)
{
    const std::optional<Ability> ability =
        m_view.players.empty() ? std::nullopt : m_view.own().loadout.in(tier);
    const bool aims = ability && behaviourOf(*ability).needsDigit && isReady(*ability);
    const bool cancels = m_state.aimingLock && ability == m_aimed;
    m_aimed = ability.value_or(m_aimed);
    change(&InputState::aimingLock, aims && !cancels);
    if (ability && !aims)
        emit acted(action::UseAbility{*ability, std::nullopt, targetOf(*ability)});
}

void PlayerController::pick(SeatIndex seat)
{
    change(&InputState::target,
           seat == m_view.self || seat == m_state.target ? std::nullopt : std::optional(seat));
}

void PlayerController::pickNext()
{
    if (m_view.rule().hasPlaces)
        return change(&InputState::target, racerAfter(m_state.target));
    if (!m_view.rule().isTeamContest())
        return;
    // The rival is the target when nobody is picked. The other opponents follow, and then the teammates.
    std::vector<std::optional<SeatIndex>> round{std::nullopt};
    for (const bool teammates : {false, true}) {
        for (SeatIndex seat = 0; seat < std::ssize(m_view.players); ++seat) {
            if (isTeammate(seat) == teammates && seat != m_view.self && seat != m_view.rival)
                round.emplace_back(seat);
        }
    }
    const auto current =
        std::ranges::find(round, m_state.target == m_view.rival ? std::nullopt : m_state.target);
    change(&InputState::target, round[(current - round.begin() + 1) % round.size()]);
}

std::optional<SeatIndex> PlayerController::racerAfter(std::optional<SeatIndex> seat) const
{
    const int after = seat ? m_view.players[*seat].place : 0;
    std::optional<SeatIndex> next;
    for (SeatIndex other = 0; other < std::ssize(m_view.players); ++other) {
        const PlayerView &player = m_view.players[other];
        if (other != m_view.self && !player.isOutOfRace() && player.place > after
            && (!next || player.place < m_view.players[*next].place))
            next = other;
    }
    return next;
}

void PlayerController::takeAid()
{
    const bool isEmpty = m_view.own().cells[m_state.cursor].kind == CellKind::Empty;
    const action::Hint hint{isEmpty ? std::optional(m_state.cursor) : std::nullopt};
    emit acted(m_view.rule().hasTurns() ? Action(action::Pass{}) : hint);
}

void PlayerController::askToSolve()
{
    if (!m_view.rule().hasTurns())
        return emit solveRequested();
    emit acted(m_view.turn.solveOffered ? Action(action::Agree{}) : action::Solve{});
}

bool PlayerController::isTeammate(SeatIndex seat) const
{
    return m_view.players[seat].team == m_view.own().team;
}

bool PlayerController::isReady(Ability ability) const
{
    return !m_view.players.empty() && !m_view.outcome && !m_view.own().isOutOfRace()
           && m_view.own().isReady(ruleOf(ability).tier, m_view.now);
}

std::optional<SeatIndex> PlayerController::targetOf(Ability ability) const
{
    if (behaviourOf(ability).fillsCells && m_state.helped)
        return m_state.helped;
    return m_state.target && isTeammate(*m_state.target) != ruleOf(ability).hostile ? m_state.target
                                                                                    : std::nullopt;
}

std::optional<SeatIndex> PlayerController::whomToHelp(const InputState &state) const
{
    const std::optional<SeatIndex> neediest =
        m_view.players.empty() ? std::nullopt : m_view.neediestTeammate();
    for (const std::optional<SeatIndex> seat : {state.target, state.helped}) {
        if (neediest && seat && isTeammate(*seat)
            && !m_view.players[*seat].cellsThatAre(CellKind::Empty).empty())
            return seat;
    }
    return neediest;
}

void PlayerController::setState(InputState state)
{
    state.aimingLock = state.aimingLock && isReady(m_aimed);
    state.helped = whomToHelp(state);
    if (state.target && m_view.players[*state.target].isOutOfRace())
        state.target.reset();
    if (!state.target && !m_view.players.empty() && m_view.own().isOutOfRace())
        state.target = racerAfter(std::nullopt);
    if (std::exchange(m_state, state) != state)
        emit stateChanged(m_state);
}

} // namespace sudoduel
