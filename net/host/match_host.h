#pragma once

#include "net/host/draw_round.h"
#include "net/link/link.h"
#include "net/time/clock.h"
#include "net/wire/match_messages.h"

#include <map>

namespace sudoduel {

class WatcherFeed;
class MemberLink;
class Referee;
struct UnfinishedMatch;

/// Runs a room and its matches. Everyone, the hosting player included, is a MatchClient at the far
/// end of a link. A member who breaks the protocol loses their link, and nothing else is affected.
class MatchHost : public QObject
{
    Q_OBJECT

public:
    /// `settings` must be valid.
    MatchHost(Clock &clock, const RoomSettings &settings);
    /// Back in that match, waiting for every seat to rejoin.
    MatchHost(Clock &clock, const UnfinishedMatch &match);
    ~MatchHost() override;

    /// Whoever greets over this link gets the next free seat, their own seat back, or a place to watch.
    void admit(LinkPtr link);
    /// Withdraws everyone's ready mark. Ignored from the draw to the end of a match, and if the mode has too
    /// few seats.
    void changeSettings(const RoomSettings &settings);
    /// These two likewise. The first is for bots, since players choose for themselves.
    void moveToTeam(MemberId id, TeamIndex team);
    void balanceByRating();
    /// Ignored during a match, which it would win.
    void kick(MemberId id);

    /// Asked when a seat has been silent for too long: whether it is this side that forfeits.
    void setBlameCheck(std::function<bool()> isToBlame) { m_isToBlame = std::move(isToBlame); }

    const Room &room() const { return m_room; }
    /// In a match, and not hearing one of its seats.
    bool isMissingASeat() const;
    /// In a match, and hearing a seat on another computer.
    bool hearsAGuest() const;
    /// For lists of rooms. While a match runs there is no free seat.
    int takenSeats() const;
    int watcherCount() const;

signals:
    /// takenSeats() or the settings may have changed.
    void seatsChanged();
    /// These two come before anyone is told. `origin` is the end of the countdown, on the clock.
    void starting(const sudoduel::Setup &setup, const std::vector<sudoduel::SeatToken> &tokens,
                  sudoduel::Millis origin);
    void stamped(const sudoduel::Command &command);
    /// It is this side that was missing. The receiver is to concede, after which the room is empty.
    void abandoned(sudoduel::Millis lastHeard);

private:
    struct Contact
    {
        std::unique_ptr<MemberLink> link;

        /// Their seat in the running match.
        std::optional<SeatIndex> seat;
    };

    /// What a seat may come back to, even after the end.
    struct Record
    {
        std::vector<SeatToken> tokens;
        Millis origin{};
        /// Filled in at the end; until then the referee has it.
        std::vector<Command> commands;
    };

    void enlist(MemberId id, std::unique_ptr<MemberLink> link);
    void handle(MemberId id, const to_host::Hello &hello);
    void handle(MemberId id, const to_host::Rejoin &request);
    void handle(MemberId id, const to_host::SetLoadout &change);
    void handle(MemberId id, const to_host::SetReady &ready);
    void handle(MemberId id, const to_host::Say &say);
    void handle(MemberId id, const to_host::Reveal &reveal);
    void handle(MemberId id, const to_host::Move &move);
    void handle(MemberId id, to_host::Mismatch);
    void handle(MemberId id, to_host::Confirm);
    void handle(MemberId id, const Attest &attest);
    void handle(MemberId id, to_host::ChooseSide choice) { moveToTeam(id, choice.team); }
    void handle(MemberId id, to_host::Point point);
    void handle(MemberId, to_host::Pong) {}

    void catchUp(MemberLink &link, std::span<const Command> commands, int known) const;
    void reportPresence(MemberId id);
    void handleFailure(MemberId id, Fault fault);
    void drop(MemberId id, Fault fault);
    void startRefereeing(const Replay &replay);
    void endMatch();

    void dropThoseWhoHaveNotRevealed();
    void startMatch();
    void reopen();
    void ping();
    void publishRoom();
    void broadcast(const ToMember &message);
    void tellTeam(TeamIndex team, const ToMember &message);

    bool isOpen() const { return !m_draw.isRevealing() && !m_referee; }
    Member &memberWith(MemberId id) { return m_room.members[*m_room.seatOf(id)]; }

    Clock &m_clock;
    Room m_room;
    std::map<MemberId, Contact> m_contacts;
    std::int32_t m_admitted = 0;
    DrawRound m_draw;
    std::unique_ptr<Referee> m_referee;
    Record m_record;
    std::unique_ptr<WatcherFeed> m_watchers;
    std::function<bool()> m_isToBlame;
    std::unique_ptr<Timer> m_revealTimer;
    std::unique_ptr<Timer> m_pingTimer;
};

} // namespace sudoduel
