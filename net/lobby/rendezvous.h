#pragma once

#include "net/link/listener.h"
#include "net/lobby/lobby_client.h"

#include <map>

namespace sudoduel {

/// Turns a lobby's introductions into links: the guest dials the host; failing that the host dials
/// the guest; failing that both dial the lobby's relay. The guest decides when to move on, and which
/// link to use. The host offers every link that opens, and hears a greeting on only one.
class Rendezvous : public QObject
{
    Q_OBJECT

public:
    using LinkHandler = std::function<void(LinkPtr)>;

    /// `password` is the room's. `onLink` is given links that are open.
    Rendezvous(LobbyClient &lobby, const QString &password, LinkHandler onLink);

    /// Gives the port to tell the lobby, or a message for the user.
    tl::expected<std::uint16_t, QString> listen(const Interfaces &interfaces);
    std::uint16_t port() const { return m_listener.port(); }

    void meet(const to_player::Introduction &introduction);

signals:
    /// For a guest: no approach worked.
    void failed(sudoduel::Closure closure);

private:
    struct Meeting
    {
        to_player::Introduction introduction;
        Approach approach = Approach::GuestDials;
        std::map<Approach, LinkPtr> attempts;
        std::unique_ptr<Timer> timer;
    };

    void take(Meeting &meeting, Approach approach);
    void watch(Meeting &meeting, LinkPtr link);
    void handleFailure(Meeting &meeting, Approach approach, Closure closure);
    void moveOn(Meeting &meeting);
    void deliver(Ticket ticket, LinkPtr link);
    void end(Ticket ticket);

    LobbyClient &m_lobby;
    QString m_password;
    LinkHandler m_onLink;
    Listener m_listener;
    std::map<Ticket, Meeting> m_meetings;
};

} // namespace sudoduel
