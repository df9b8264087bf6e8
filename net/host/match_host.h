#pragma once

#include "net/host/preparation.h"

namespace sudoduel {

class WatcherFeed;
class HostedMatch;
struct UnfinishedMatch;

/// Runs a room: lets people in and out, and hands each of their messages to the Preparation or the
/// HostedMatch. Everyone, the hosting player included, is a MatchClient at the far end of a link. A member
/// who breaks the protocol loses their link, and nothing else is affected.
class MatchHost : public QObject
{
    Q_OBJECT

public:
    /// `settings` must be valid.
    MatchHost(Clock &clock, const RoomSettings &settings);
    /// Back in that match, waiting for every seat to rejoin.
    MatchHost(Clock &clock, const UnfinishedMatch &match);
    ~MatchHost() override;

    /// For a guest who has just taken that match over: goes on without those seats, waiting for none of them.
    void inherit(const UnfinishedMatch &match, const std::vector<SeatIndex> &absent);

    /// Whoever greets over this link gets the next free seat, their own seat back, or a place to watch.
    void admit(LinkPtr link);
    /// Withdraws everyone's ready mark. Ignored from the draw to the end of a match, and if the mode has too
    /// few seats.
    void changeSettings(const RoomSettings &settings);
    /// These two likewise. The first is for bots, since players choose for themselves.
    void moveToTeam(MemberId id, TeamIndex team) { m_preparation.moveToTeam(id, team); }
    void balanceByRating() { m_preparation.balanceByRating(); }
    /// Ignored during a match, which it would win.
    void kick(MemberId id);

    /// Asked when a seat has been silent for too long: whether it is this side that forfeits.
    void setBlameCheck(std::function<bool()> isToBlame) { m_isToBlame = std::move(isToBlame); }

    const Room &room() const { return m_roster.room(); }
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
                  sudoduel::Millis origin, const std::vector<sudoduel::GuestContact> &contacts);
    void stamped(const sudoduel::Command &command);
    /// It is this side that was missing. The receiver is to concede, after which the room is empty.
    void abandoned(sudoduel::Millis lastHeard);

private:
    MatchHost(Clock &clock, Room room);

    void enlist(MemberId id, std::unique_ptr<MemberLink> link);
    void receive(MemberId id, const ToHost &message);
    void handle(MemberId id, const to_host::Hello &hello);
    void handle(MemberId id, const to_host::Rejoin &request);
    void handle(MemberId id, const to_host::Say &say);
    void handle(MemberId id, to_host::SayPhrase say);
    void handle(MemberId id, to_host::OfferContact offer) { m_roster.link(id).standBy(offer.port); }
    void handle(MemberId, to_host::Pong) {}

    void reportPresence(MemberId id);
    void handleFailure(MemberId id, Fault fault);
    bool abandonIfToBlame(std::optional<Millis> goneSince);
    void abandon(Millis goneSince);
    void drop(MemberId id, Fault fault);

    bool isPlaying() const;
    void startMatch(const std::vector<DrawSecret> &secrets);
    void host(const Replay &replay, Millis origin, const std::vector<Member> &members,
              const std::vector<SeatToken> &tokens);
    void endMatch();
    void ping();

    Clock &m_clock;
    Roster m_roster;
    std::int32_t m_admitted = 0;
    Preparation m_preparation{m_clock, m_roster};
    /// The running match, or the last one.
    std::unique_ptr<HostedMatch> m_match;
    std::unique_ptr<WatcherFeed> m_watchers;
    std::function<bool()> m_isToBlame;
    std::unique_ptr<Timer> m_pingTimer;
};

} // namespace sudoduel
