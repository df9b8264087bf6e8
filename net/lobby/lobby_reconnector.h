#pragma once

#include "net/link/attempts.h"
#include "net/link/listener.h"
#include "net/lobby/lobby_client.h"
#include "net/peer/reconnector.h"

#include <QPointer>

namespace sudoduel {

/// The way back for players whom a lobby introduced. Both sides dial each other with their admission, which
/// needs no lobby, and ask the lobby to relay them if that does not work. The guest picks the link.
class LobbyReconnector final : public QObject, public Reconnector
{
public:
    /// The listener is shared with whoever makes first meetings, who passes on arrivals that are not theirs.
    LobbyReconnector(LobbyClient &lobby, Listener &listener, QString password);

    /// The admission stays good for as long as `link` lives, and for the grace period after. With no link,
    /// that period starts now.
    void remember(const to_player::Introduction &introduction, const Link *link);
    bool remembers(const Ticket &ticket) const;
    void deliver(const Ticket &ticket, LinkPtr link);

    void setLinkHandler(LinkHandler onLink) override { m_onLink = std::move(onLink); }
    void attempt() override;
    void rest() override;
    bool isOnline() const override;
    Directions directions() const override;

private:
    struct Tie
    {
        to_player::Introduction introduction;
        std::unique_ptr<Attempts> direct;
        std::unique_ptr<Attempts> relayed;
        int openLinks = 0;
        Millis idleSince{};
    };

    Tie *find(const Ticket &ticket);
    void watch(Tie &tie, const Link &link);
    void forgetStale();
    void relay(const to_player::Found &found);
    Credentials credentialsOf(const Tie &tie) const;

    Clock &m_clock;
    Network &m_network;
    QPointer<LobbyClient> m_lobby;
    Address m_lobbyAddress;
    QString m_lobbyPassword;
    Listener &m_listener;
    QString m_password;
    LinkHandler m_onLink;
    /// Oldest first, so players come before watchers.
    std::vector<Tie> m_ties;
    int m_attempts = 0;
    int m_unanswered = 0;
    bool m_isSearching = false;
};

/// What an introduced link may carry towards this side.
limits::Traffic trafficFor(const to_player::Introduction &introduction);

} // namespace sudoduel
