#pragma once

#include "net/host/quorum.h"
#include "net/host/referee.h"
#include "net/host/roster.h"

namespace sudoduel {

/// Joins one match's seats to the links of those who hold them: passes their messages to the referee, and
/// takes them back after a break. It is kept after the end, to tell latecomers how that was.
class HostedMatch : public QObject
{
    Q_OBJECT

public:
    /// `members` hold the seats, in order, and `tokens` prove it. Those whose seats are vacated need not be
    /// in the roster. `origin` is the end of the countdown, on the clock.
    HostedMatch(Clock &clock, Roster &roster, const Replay &replay, Millis origin,
                const std::vector<Member> &members, std::vector<SeatToken> tokens);

    /// Tells each seat that it begins.
    void announce(const std::vector<DrawSecret> &secrets);
    /// For a match that those guests would carry on without this host.
    void keepQuorum(std::span<const GuestContact> contacts);
    /// The guests have made this side the host without that seat.
    void noteAbsence(SeatIndex seat);
    /// After a restart, when nobody has a link yet.
    void waitForEveryone();
    /// Hands the seat that the token names to the link that `id` came by, and takes that out of the roster.
    /// False if there is no such seat to be had any more.
    bool rejoin(MemberId id, const to_host::Rejoin &request);

    void handle(MemberId id, const to_host::Move &move);
    void handle(MemberId id, to_host::Mismatch);
    void handle(MemberId id, to_host::Confirm);
    void handle(MemberId id, const to_host::Attest &attest);
    void handle(MemberId id, to_host::Point point);
    void setAway(MemberId id, bool away);
    /// Before their link is closed, so that they get the verdict too, and keep the same list.
    void handleDeparture(MemberId id, Fault fault);

    bool isRunning() const { return m_isRunning; }
    Referee &referee() { return m_referee; }
    bool isMissingASeat() const;
    /// Whether a seat on another computer can be heard.
    bool hearsAGuest() const;
    /// If this seat has been silent for about the whole grace period, and no other guest shows that this side
    /// could be reached meanwhile: when the silence began.
    std::optional<Millis> outOfTouchSince(MemberId id) const;
    /// The same for a running match's guest who will have given up by now, if there is one.
    std::optional<Millis> givenUpOnSince() const;
    /// If giving up on this seat would leave too few for this side to go on: when its silence began.
    std::optional<Millis> outnumberedSince(MemberId id) const;

signals:
    /// Before anyone is told.
    void stamped(const sudoduel::Command &command);
    void finished();
    void presenceChanged(sudoduel::MemberId id);
    void mustDrop(sudoduel::MemberId id, sudoduel::Fault fault);

private:
    std::optional<SeatIndex> seatOf(MemberId id) const;
    void catchUp(MemberLink &link, int known) const;
    void tell(const ToMember &message);
    void finish();

    Clock &m_clock;
    Roster &m_roster;
    std::vector<SeatToken> m_tokens;
    /// Those who are still in the match.
    std::map<MemberId, SeatIndex> m_seats;
    Referee m_referee;
    std::optional<Quorum> m_quorum;
    bool m_isRunning = true;
};

} // namespace sudoduel
