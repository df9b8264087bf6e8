#include "net/peer/referee.h"

#include "core/match/race_rules.h"
#include "net/wire/limits.h"

namespace sudoduel {

Referee::Referee(Clock &clock, const Setup &setup, Broadcast broadcast, std::function<void()> onFinished)
    : m_clock(clock)
    , m_origin(clock.now() + countdownTime)
    , m_match(setup)
    , m_broadcast(std::move(broadcast))
    , m_onFinished(std::move(onFinished))
    , m_timer(clock.makeTimer([this] { expire(); }))
    , m_commandCounts(setup.seats.size())
{
    for (SeatIndex seat = 0; seat < std::ssize(setup.seats); ++seat)
        m_unconfirmed.insert(seat);
    m_timer->startAt(m_origin + m_match.settlesAt());
}

Millis Referee::now() const
{
    return std::max(m_clock.now() - m_origin, 0ms);
}

bool Referee::handleMove(SeatIndex seat, const to_host::Move &move, Millis roundTrip)
{
    const bool jumpsTheGun =
        m_clock.now() + closingTime < m_origin && !std::holds_alternative<action::Resign>(move.action);
    if (jumpsTheGun || ++m_commandCounts[seat] > limits::commandsPerSeat)
        return false;
    if (!m_closing && now() < m_match.settlesAt())
        stamp(withBoundedDate({now(), move.madeAt, seat, move.action}, roundTrip));
    return true;
}

/// Where its date decides the match, a move is believed only as far as the link explains its delay.
Command Referee::withBoundedDate(Command command, Millis roundTrip) const
{
    Match trial = m_match;
    trial.apply(command);
    if (trial.outcomeAt(command.at))
        command.madeAt = std::max(command.madeAt, command.at - std::min(roundTrip / 2, closingTime));
    return command;
}

void Referee::handleDeparture(SeatIndex seat)
{
    if (!m_closing && !m_match.outcomeAt(now()))
        stamp({now(), now(), seat, action::Left{}});
    handleConfirmation(seat);
}

void Referee::handleMismatch(SeatIndex seat)
{
    if (m_unconfirmed.contains(seat))
        stamp({now(), now(), seat, action::Void{}});
    handleConfirmation(seat);
}

void Referee::handleConfirmation(SeatIndex seat)
{
    m_unconfirmed.erase(seat);
    if (m_closing && m_unconfirmed.empty())
        m_timer->startAt(m_clock.now());
}

void Referee::stamp(const Command &command)
{
    const Command ordered = m_match.inOrder(command);
    m_match.apply(ordered);
    m_broadcast(to_member::Stamped{ordered});
    if (m_closing)
        return;
    // A match that ends during the countdown does not wait for it.
    const Millis settlesAt = m_match.settlesAt();
    m_timer->startAt(settlesAt <= ordered.at ? m_clock.now() : m_origin + settlesAt);
}

void Referee::expire()
{
    if (!std::exchange(m_closing, true)) {
        m_broadcast(to_member::Closing{hash()});
        m_timer->startAt(m_clock.now() + (m_unconfirmed.empty() ? 0ms : limits::confirmTime));
        return;
    }
    m_broadcast(to_member::Finished{});
    std::exchange(m_onFinished, nullptr)();
}

} // namespace sudoduel
