#pragma once

#include "net/lobby/lobby_reconnector.h"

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

    /// `password` is the room's. `onLink` is given links that are open. Shared, because a room's peer needs
    /// the reconnector for longer than anyone needs first meetings; it may be let go of in its own signals.
    static std::shared_ptr<Rendezvous> make(LobbyClient &lobby, const QString &password, LinkHandler onLink);

    /// Gives the port to tell the lobby, or a message for the user. If the `preferred` are taken, any will
    /// do.
    tl::expected<std::uint16_t, QString> listen(const Interfaces &interfaces, PortRange preferred = {});
    std::uint16_t port() const { return m_listener.port(); }

    /// The lobby's client must outlive each meeting.
    void meet(const to_player::Introduction &introduction);
    /// Ends the meetings under way, after which `onLink` is not called.
    void stopMeeting();

    LobbyReconnector &reconnector() { return m_reconnector; }
    /// For a restarted program: listens where it did, for those whom it had met.
    void resume(const Directions &directions, const Interfaces &interfaces);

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

    Rendezvous(LobbyClient &lobby, const QString &password, LinkHandler onLink);

    void expect(const to_player::Introduction &introduction);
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
    LobbyReconnector m_reconnector;
    std::map<Ticket, Meeting> m_meetings;
};

} // namespace sudoduel
