#pragma once

#include "net/lobby/server/player.h"

#include <QPointer>

#include <deque>

namespace sudoduel {

class Relay;

/// Tells a host and a guest how to reach each other, and helps for a while if they cannot.
class Introducer : public QObject
{
    Q_OBJECT

public:
    /// Null for one who has left.
    using PlayerFinder = std::function<Player *(WaiterId)>;

    /// A player, and where they listen for this meeting.
    struct Side
    {
        const Player &player;
        std::uint16_t port = 0;
    };

    Introducer(Clock &clock, PlayerFinder findPlayer);

    void introduce(Side host, Side guest, bool locked, const std::optional<SignedPairing> &pairing);
    void introduce(const Player &host, const Player &guest, bool locked,
                   const std::optional<SignedPairing> &pairing)
    {
        introduce(Side{host, host.port}, Side{guest, guest.port}, locked, pairing);
    }
    /// Passes a guest's request on to their host.
    void escalate(const Player &guest, const to_lobby::Escalate &request);
    /// Answers at once, and sends both to the relay if the other holder of the ticket is asking too. It needs
    /// no memory of the introduction, so it works after a restart.
    void reunite(const Player &seeker, const to_lobby::Seek &request);
    /// Takes over a socket that asks for the relay.
    void relay(SocketPtr socket, const Ticket &ticket);

private:
    struct Meeting
    {
        WaiterId host{};
        WaiterId guest{};
        QPointer<Relay> relay;
        Approach approach = Approach::GuestDials;
    };

    struct Seeker
    {
        WaiterId id{};
        Millis until{};
    };

    Ticket open(WaiterId host, WaiterId guest);
    Meeting *find(const Ticket &ticket);
    void forgetOld();

    Clock &m_clock;
    PlayerFinder m_findPlayer;
    std::map<Ticket, Meeting> m_meetings;
    std::deque<std::pair<Millis, Ticket>> m_expiries;
    std::map<Ticket, Seeker> m_seekers;
    Millis m_seekersSweptAt{};
};

/// Where `asker` should dial to reach `target`. Someone on the lobby's own machine is at the address
/// by which the asker reached the lobby.
QHostAddress addressFor(const Arrival &asker, const Arrival &target);

} // namespace sudoduel
