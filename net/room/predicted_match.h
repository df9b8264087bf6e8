#pragma once

#include "core/match/match.h"
#include "net/wire/match_messages.h"

#include <deque>

namespace sudoduel {

/// One seat's copy of a match: what the host has stamped, and on top of it the seat's own moves that
/// are still on their way. Each event is given once, as early as it is known.
class PredictedMatch
{
public:
    PredictedMatch(const Setup &setup, SeatIndex seat);
    /// With these commands confirmed, unchecked.
    PredictedMatch(const Replay &replay, SeatIndex seat);

    /// Notes a move that is being sent to the host, and gives what can be shown of it now. Cell moves
    /// and throws show at once; the rest wait, because their dice and order are the host's to fix.
    Events predict(const Action &action, Millis now);
    /// Adds a stamped command, and gives what had not been shown of it. Gives nothing if the command
    /// is impossible: out of order, for no seat, or a move that this seat never made.
    std::optional<Events> confirm(const Command &command);
    /// Takes back the moves that the host will never stamp.
    void dropUnconfirmed();

    /// The moves on their way, oldest first, as they are to be sent.
    std::vector<to_host::Move> unconfirmed() const;
    int unconfirmedCount() const { return static_cast<int>(m_pending.size()); }
    /// Whether a move is on its way that the view does not show yet.
    bool awaitsHost() const;
    int nextMoveNumber() const { return m_confirmedMoves + unconfirmedCount(); }

    SeatIndex seat() const { return m_seat; }
    const Replay &replay() const { return m_replay; }
    const Match &confirmed() const { return m_confirmed; }
    SeatView viewAt(Millis now) const { return m_predicted.viewAt(m_seat, now); }

private:
    enum class Shown : std::uint8_t { Nothing, Accepted, Refused };

    struct Pending
    {
        Command command;
        Shown shown = Shown::Nothing;
    };

    SeatIndex m_seat;
    Replay m_replay;
    Match m_confirmed;
    Match m_predicted;
    std::deque<Pending> m_pending;
    int m_confirmedMoves;
};

} // namespace sudoduel
