#include "net/host/stand_in.h"

namespace sudoduel {
namespace {

/// A seat's puzzle may have been made for its pace, so a quicker bot would make leaving pay.
BotSkill standInSkill(const SeatSetup &seat)
{
    BotSkill skill = skillOfLevel(middleBotLevel);
    skill.pace = seat.pace.value_or(skill.pace);
    return skill;
}

} // namespace

StandIn::StandIn(Clock &clock, const Match &match, Millis origin, SeatIndex seat,
                 std::function<void(const Action &)> act)
    : m_clock(clock)
    , m_match(match)
    , m_origin(origin)
    , m_seat(seat)
    , m_act(std::move(act))
    , m_bot(standInSkill(match.setup().seats[seat]), match.setup().seed + seat)
    , m_timer(clock.makeTimer([this] { think(); }))
{
    m_timer->startAt(clock.now());
}

void StandIn::notice(const Command &command)
{
    if (command.seat != m_seat || isVerdict(command.action) || m_match.state().rule().hasTurns())
        m_timer->startAt(m_clock.now() + 1ms);
}

void StandIn::think()
{
    const SeatView view = m_match.viewAt(m_seat, m_clock.now() - m_origin);
    const BotDecision decision = m_bot.think(view);
    if (!view.outcome)
        m_timer->startAt(m_origin + decision.wakeAt);
    if (decision.action)
        m_act(*decision.action);
}

} // namespace sudoduel
