#pragma once

#include "core/match/match.h"
#include "net/host/stand_in.h"
#include "net/time/clock.h"
#include "net/wire/match_messages.h"

#include <functional>
#include <map>
#include <set>

namespace sudoduel {

/// The host's part in one match: stamps the commands, and closes the list when the match is over.
class Referee
{
public:
    using Broadcast = std::function<void(const ToMember &)>;

    /// Carries on from the replay. `origin` is when, on the clock, its countdown ends or ended.
    /// `onFinished` follows the Finished message, from a timer. Nothing more is stamped or sent after it.
    Referee(Clock &clock, const Replay &replay, Millis origin, Broadcast broadcast,
            std::function<void()> onFinished);
    ~Referee();

    /// Stamps each of a seat's moves once, however often it is sent. `roundTrip` is the shortest
    /// measured to that seat. Gives the fault of a seat that must be dropped for it.
    [[nodiscard]] std::optional<Fault> handleMove(SeatIndex seat, const to_host::Move &move,
                                                  Millis roundTrip);
    /// `lastHeard` is on the clock.
    void handleDeparture(SeatIndex seat, Millis lastHeard);
    void handleMismatch(SeatIndex seat);
    void handleConfirmation(SeatIndex seat);
    /// The list is not closed while a seat is away: it may still come back, or forfeit.
    void setAway(SeatIndex seat, bool away);
    /// Asked when the wait for confirmations is over and those seats have sent none. If it says no, the match
    /// does not finish until each has confirmed or departed.
    void setFinishCheck(std::function<bool(const std::set<SeatIndex> &)> mayFinishWithout)
    {
        m_mayFinishWithout = std::move(mayFinishWithout);
    }
    /// Looks at the time again, which may have jumped while the computer slept.
    void rearm();

    const Replay &replay() const { return m_replay; }
    StateHash hash() const { return m_match.hash(); }
    Outcome finalOutcome() const { return m_match.finalOutcome(); }
    Millis origin() const { return m_origin; }
    bool isVacated(SeatIndex seat) const { return m_match.state().seats[seat].vacatedAt.has_value(); }
    bool isClosing() const { return m_closing; }
    /// Whether the seat has yet to confirm the final state.
    bool awaits(SeatIndex seat) const { return m_unconfirmed.contains(seat); }

private:
    Millis now() const;
    /// From now on a bot plays the seat here, and no client is waited for.
    void standIn(SeatIndex seat);
    Command withBoundedDate(Command command, Millis roundTrip) const;
    /// True if it is the first throw of a round, which nobody may hear of before the second is in.
    bool seal(const Command &command);
    void unseal(Millis at);
    void stampTimeOuts();
    void stamp(const Command &command);
    void expire();

    Clock &m_clock;
    Millis m_origin;
    Replay m_replay;
    Match m_match;
    Broadcast m_broadcast;
    std::function<void()> m_onFinished;
    std::function<bool(const std::set<SeatIndex> &)> m_mayFinishWithout;
    std::unique_ptr<Timer> m_timer;
    /// How many of each seat's moves have been dealt with.
    std::vector<int> m_moveCounts;
    std::set<SeatIndex> m_unconfirmed;
    std::set<SeatIndex> m_away;
    std::optional<Command> m_sealed;
    std::map<SeatIndex, std::unique_ptr<StandIn>> m_standIns;
    bool m_closing = false;
};

} // namespace sudoduel
