#include "net/room/predicted_match.h"

#include "core/match/departure.h"
#include "net/wire/limits.h"

#include <algorithm>

namespace sudoduel {

PredictedMatch::PredictedMatch(const Setup &setup, SeatIndex seat)
    : PredictedMatch(Replay{setup, {}}, seat)
{}

PredictedMatch::PredictedMatch(const Replay &replay, SeatIndex seat)
    : m_seat(seat)
    , m_replay(replay)
    , m_confirmed(Match::after(replay))
    , m_predicted(m_confirmed)
    , m_confirmedMoves(movesBy(replay, seat))
{}

Events PredictedMatch::predict(const Action &action, Millis now)
{
    const Command command{now, now, m_seat, action};
    const bool refused = m_predicted.refusalOf(command).has_value();
    if (!refused && !cellOf(action) && !isA<action::Throw>(action)) {
        m_pending.push_back({command, Shown::Nothing});
        return {};
    }
    m_pending.push_back({command, refused ? Shown::Refused : Shown::Accepted});
    return m_predicted.apply(command);
}

std::optional<Events> PredictedMatch::confirm(const Command &command)
{
    const auto seats = std::ssize(m_replay.setup.seats);
    if (command.seat < 0 || command.seat >= seats || m_confirmed.inOrder(command) != command
        || std::ssize(m_replay.commands) > seats * (limits::commandsPerSeat + 2))
        return std::nullopt;

    Shown shown = Shown::Nothing;
    if (command.seat == m_seat && !isVerdict(command.action)) {
        if (m_pending.empty() || m_pending.front().command.action != command.action)
            return std::nullopt;
        shown = m_pending.front().shown;
        m_pending.pop_front();
        ++m_confirmedMoves;
    }

    const Shown truth = m_confirmed.refusalOf(command) ? Shown::Refused : Shown::Accepted;
    const Events events = m_confirmed.apply(command);
    m_replay.commands.push_back(command);
    m_predicted = m_confirmed;
    for (const Pending &pending : m_pending) {
        if (pending.shown == Shown::Accepted)
            m_predicted.apply(pending.command);
    }
    return shown == truth ? Events() : visibleEvents(m_confirmed.state(), events, m_seat);
}

std::vector<to_host::Move> PredictedMatch::unconfirmed() const
{
    std::vector<to_host::Move> moves;
    moves.reserve(m_pending.size());
    for (const Pending &pending : m_pending)
        moves.push_back({pending.command.madeAt, pending.command.action,
                         m_confirmedMoves + static_cast<int>(moves.size())});
    return moves;
}

bool PredictedMatch::awaitsHost() const
{
    return std::ranges::count(m_pending, Shown::Nothing, &Pending::shown) > 0;
}

void PredictedMatch::dropUnconfirmed()
{
    m_pending.clear();
    m_predicted = m_confirmed;
}

} // namespace sudoduel
