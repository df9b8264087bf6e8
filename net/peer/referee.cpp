#include "net/peer/referee.h"

#include "core/match/departure.h"
#include "core/match/race_rules.h"
#include "net/wire/limits.h"

namespace sudoduel {

Referee::Referee(Clock &clock, const Replay &replay, Millis origin, Broadcast broadcast,
                 std::function<void()> onFinished)
    : m_clock(clock)
    , m_origin(origin)
    , m_replay(replay)
    , m_match(Match::after(replay))
    , m_broadcast(std::move(broadcast))
    , m_onFinished(std::move(onFinished))
    , m_timer(clock.makeTimer([this] { expire(); }))
{
    for (SeatIndex seat = 0; seat < std::ssize(replay.setup.seats); ++seat) {
        m_unconfirmed.insert(seat);
        m_moveCounts.push_back(movesBy(replay, seat));
    }
    rearm();
}

Millis Referee::now() const
{
    return std::max(m_clock.now() - m_origin, 0ms);
}

std::optional<Fault> Referee::handleMove(SeatIndex seat, const to_host::Move &move, Millis roundTrip)
{
    if (m_closing || now() >= m_match.settlesAt())
        return std::nullopt;
    if (move.number < m_moveCounts[seat])
        return std::nullopt;
    if (move.number > m_moveCounts[seat])
        return Fault::Malformed;
    const bool jumpsTheGun =
        m_clock.now() + closingTime < m_origin && !std::holds_alternative<action::Resign>(move.action);
    if (jumpsTheGun || ++m_moveCounts[seat] > limits::commandsPerSeat)
        return Fault::TooFast;
    stamp(withBoundedDate({now(), move.madeAt, seat, move.action}, roundTrip));
    return std::nullopt;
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

void Referee::handleDeparture(SeatIndex seat, Millis lastHeard)
{
    if (const std::optional<Command> left = departureOf(m_match, seat, lastHeard - m_origin, now());
        left && !m_closing)
        stamp(*left);
    setAway(seat, false);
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

void Referee::setAway(SeatIndex seat, bool away)
{
    if (away)
        m_away.insert(seat);
    else
        m_away.erase(seat);
    rearm();
}

void Referee::rearm()
{
    if (m_closing)
        return;
    // A match that ends during the countdown does not wait for it.
    const Millis settlesAt = m_match.settlesAt();
    m_timer->startAt(settlesAt <= m_match.state().lastCommandAt ? m_clock.now() : m_origin + settlesAt);
}

void Referee::stamp(const Command &command)
{
    m_replay.commands.push_back(m_match.inOrder(command));
    m_match.apply(m_replay.commands.back());
    m_broadcast(to_member::Stamped{m_replay.commands.back()});
    rearm();
}

void Referee::expire()
{
    if (!m_closing && !m_away.empty())
        return;
    if (!std::exchange(m_closing, true)) {
        m_broadcast(to_member::Closing{hash()});
        m_timer->startAt(m_clock.now() + (m_unconfirmed.empty() ? 0ms : limits::confirmTime));
        return;
    }
    m_broadcast(to_member::Finished{});
    std::exchange(m_onFinished, nullptr)();
}

} // namespace sudoduel
