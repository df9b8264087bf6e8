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

    Introducer(Clock &clock, PlayerFinder findPlayer);

    void introduce(const Player &host, const Player &guest, bool locked,
                   const std::optional<Charter> &charter);
    /// Passes a guest's request on to their host.
    void escalate(const Player &guest, const to_lobby::Escalate &request);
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

    Meeting *find(const Ticket &ticket);
    void forgetOld();

    Clock &m_clock;
    PlayerFinder m_findPlayer;
    std::map<Ticket, Meeting> m_meetings;
    std::deque<std::pair<Millis, Ticket>> m_expiries;
};

/// Where `asker` should dial to reach `target`. Someone on the lobby's own machine is at the address
/// by which the asker reached the lobby.
QHostAddress addressFor(const Arrival &asker, const Arrival &target);

} // namespace sudoduel
