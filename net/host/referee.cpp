#include "net/host/referee.h"

#include "core/match/departure.h"
#include "core/match/places.h"
#include "core/match/rules.h"
#include "core/match/turn_order.h"
#include "net/host/stand_in.h"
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
        if (isVacated(seat))
            standIn(seat);
    }
    rearm();
}

Referee::~Referee() = default;

Millis Referee::now() const
{
    return std::max(m_clock.now() - m_origin, 0ms);
}

std::optional<Fault> Referee::handleMove(SeatIndex seat, const to_host::Move &move, Millis roundTrip)
{
    stampTimeOuts();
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
    if (const Command command = withBoundedDate({now(), move.madeAt, seat, move.action}, roundTrip);
        !seal(command))
        stamp(command);
    return std::nullopt;
}

bool Referee::seal(const Command &command)
{
    const bool throws = isA<action::Throw>(command.action) && !m_match.refusalOf(command);
    if (throws && !m_sealed && !m_match.state().turn.thrown[1 - command.seat]) {
        m_sealed = command;
        return true;
    }
    // A seat's moves stay in order, even if that gives its own throw away.
    if (m_sealed && (throws || m_sealed->seat == command.seat))
        unseal(command.at);
    return false;
}

void Referee::unseal(Millis at)
{
    if (const std::optional<Command> thrown = std::exchange(m_sealed, std::nullopt))
        stamp({at, thrown->madeAt, thrown->seat, thrown->action});
}

void Referee::stampTimeOuts()
{
    for (auto due = nextTimeOut(m_match.state()); due && due->at <= now(); due = nextTimeOut(m_match.state()))
        m_sealed ? unseal(due->at) : stamp(*due);
}

/// Where its date decides the match or a place, a move is believed only as far as the link explains its
/// delay.
Command Referee::withBoundedDate(Command command, Millis roundTrip) const
{
    Match trial = m_match;
    trial.apply(command);
    if (trial.outcomeAt(command.at) || finishTimeOf(trial.state(), command.seat))
        command.madeAt = std::max(command.madeAt, command.at - std::min(roundTrip / 2, closingTime));
    return command;
}

void Referee::handleDeparture(SeatIndex seat, Millis lastHeard)
{
    if (const std::optional<Command> verdict = verdictOnAbsence(m_match, seat, lastHeard - m_origin, now());
        verdict && !m_closing)
        stamp(*verdict);
    if (isVacated(seat))
        standIn(seat);
    setAway(seat, false);
    handleConfirmation(seat);
}

void Referee::standIn(SeatIndex seat)
{
    m_unconfirmed.erase(seat);
    // In co-op the others take over from a player: nobody wants a bot to finish their puzzle for them.
    // In a race nobody depends on the seat.
    if (!m_match.state().rule().isTeamContest())
        return;
    m_standIns[seat] =
        std::make_unique<StandIn>(m_clock, m_match, m_origin, seat, [this, seat](const Action &action) {
            stampTimeOuts();
            if (const Command command{now(), now(), seat, action}; !m_closing && !seal(command))
                stamp(command);
        });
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
    const std::optional<Command> timeOut = nextTimeOut(m_match.state());
    const Millis due = timeOut ? timeOut->at : m_match.settlesAt();
    m_timer->startAt(due <= m_match.state().lastCommandAt ? m_clock.now() : m_origin + due);
}

void Referee::stamp(const Command &command)
{
    m_replay.commands.push_back(m_match.inOrder(command));
    m_match.apply(m_replay.commands.back());
    m_broadcast(to_member::Stamped{m_replay.commands.back()});
    for (const auto &[seat, bot] : m_standIns)
        bot->notice(command);
    rearm();
}

void Referee::expire()
{
    if (nextTimeOut(m_match.state())) {
        stampTimeOuts();
        return rearm();
    }
    if (!m_closing && !m_away.empty())
        return;
    if (!std::exchange(m_closing, true)) {
        m_broadcast(to_member::Closing{hash()});
        m_timer->startAt(m_clock.now() + (m_unconfirmed.empty() ? 0ms : limits::confirmTime));
        return;
    }
    if (!m_unconfirmed.empty() && m_mayFinishWithout && !m_mayFinishWithout(m_unconfirmed))
        return;
    m_standIns.clear();
    m_broadcast(to_member::Finished{});
    std::exchange(m_onFinished, nullptr)();
}

} // namespace sudoduel
