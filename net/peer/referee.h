#pragma once

#include "core/match/match.h"
#include "net/time/clock.h"
#include "net/wire/match_messages.h"

#include <functional>
#include <set>

namespace sudoduel {

/// The host's part in one match: stamps the commands, and closes the list when the match is over.
class Referee
{
public:
    using Broadcast = std::function<void(const ToMember &)>;

    /// The countdown starts now. `onFinished` follows the Finished message, from a timer, and may
    /// destroy the referee.
    Referee(Clock &clock, const Setup &setup, Broadcast broadcast, std::function<void()> onFinished);

    /// `roundTrip` is the shortest measured to that seat. Returns false if the seat has used up its
    /// commands.
    [[nodiscard]] bool handleMove(SeatIndex seat, const to_host::Move &move, Millis roundTrip);
    void handleDeparture(SeatIndex seat);
    void handleMismatch(SeatIndex seat);
    void handleConfirmation(SeatIndex seat);

    StateHash hash() const { return m_match.hash(); }

private:
    Millis now() const;
    Command withBoundedDate(Command command, Millis roundTrip) const;
    void stamp(const Command &command);
    void expire();

    Clock &m_clock;
    Millis m_origin;
    Match m_match;
    Broadcast m_broadcast;
    std::function<void()> m_onFinished;
    std::unique_ptr<Timer> m_timer;
    std::vector<int> m_commandCounts;
    std::set<SeatIndex> m_unconfirmed;
    bool m_closing = false;
};

} // namespace sudoduel
