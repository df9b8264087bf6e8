#pragma once

#include "net/link/link.h"
#include "net/time/clock.h"
#include "net/wire/match_messages.h"

#include <map>

namespace sudoduel {

class MemberLink;
class Referee;

/// Runs a room and its matches. Everyone, the hosting player included, is a MatchClient at the far
/// end of a link. A member who breaks the protocol loses their link, and nothing else is affected.
class MatchHost : public QObject
{
    Q_OBJECT

public:
    /// `settings` must be valid.
    MatchHost(Clock &clock, const RoomSettings &settings);
    ~MatchHost() override;

    /// Whoever greets over this link gets the next free seat.
    void admit(LinkPtr link);
    /// Withdraws everyone's ready mark. Ignored from the draw to the end of a match.
    void changeSettings(const RoomSettings &settings);
    /// Ignored during a match, which it would win.
    void kick(MemberId id);

    const Room &room() const { return m_room; }

signals:
    /// Someone has joined or left.
    void seatsChanged();

private:
    struct Contact
    {
        std::unique_ptr<MemberLink> link;
        std::optional<Digest> commitment;
        std::optional<DrawSecret> secret;
        /// Their seat in the running match.
        std::optional<SeatIndex> seat;
    };

    void handle(MemberId id, const to_host::Hello &hello);
    void handle(MemberId id, const to_host::SetLoadout &change);
    void handle(MemberId id, const to_host::SetReady &ready);
    void handle(MemberId id, const to_host::Say &say);
    void handle(MemberId id, const to_host::Reveal &reveal);
    void handle(MemberId id, const to_host::Move &move);
    void handle(MemberId id, to_host::Mismatch);
    void handle(MemberId id, to_host::Confirm);
    void handle(MemberId id, const Attest &attest);
    void handle(MemberId, to_host::Pong) {}

    void drop(MemberId id, Fault fault);
    void callForSecrets();
    void dropThoseWhoHaveNotRevealed();
    void startMatch();
    void reopen();
    void ping();
    void publishRoom();
    void broadcast(const ToMember &message);

    bool isOpen() const { return !m_drawing && !m_referee; }
    Member &memberWith(MemberId id) { return m_room.members[*m_room.seatOf(id)]; }

    Clock &m_clock;
    Room m_room;
    std::map<MemberId, Contact> m_contacts;
    std::int32_t m_admitted = 0;
    bool m_drawing = false;
    std::unique_ptr<Referee> m_referee;
    std::unique_ptr<Timer> m_revealTimer;
    std::unique_ptr<Timer> m_pingTimer;
};

} // namespace sudoduel
