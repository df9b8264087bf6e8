#pragma once

#include "net/link/link.h"
#include "net/link/network.h"
#include "net/lobby/lobby_memory.h"
#include "net/time/clock.h"
#include "net/wire/lobby_messages.h"

#include <set>

namespace sudoduel {

struct LobbyLogin
{
    Address address;
    QString password;
    Identity identity;
    QString name;
    bool bot = false;
    /// For a lobby's own bots: makes the link, instead of dialling the address.
    std::function<LinkPtr()> makeLink = {};
};

/// A player's link to a lobby. Once it has signed in, it signs in again by itself whenever the link
/// is lost, and delivers the reports that the lobby has not acknowledged.
class LobbyClient : public QObject
{
    Q_OBJECT

public:
    LobbyClient(Clock &clock, LobbyLogin login, LobbyMemory &memory, Network &network = systemNetwork());

    /// Dropped unless signed in.
    void send(const ToLobby &message);
    /// Delivered now, or at a later sign-in, even by another run of the program.
    void submit(const Report &report);
    void setPlaying(const std::optional<MatchId> &match);
    /// The match that is running, and is to be reported.
    const std::optional<MatchId> &playing() const { return m_playing; }

    /// Keeps trying even if the first sign-in fails.
    void persist();
    /// Gives up on a link that has stopped answering, without waiting for the next ping.
    void redial();
    /// Closes the link for good.
    void leave();

    /// Calls `handler` with each message of one type, for as long as `context` lives.
    template <typename Message, typename Handler>
    void on(const QObject *context, Handler handler) const
    {
        connect(this, &LobbyClient::received, context, [handler](const ToPlayer &message) {
            if (const auto *wanted = std::get_if<Message>(&message))
                handler(*wanted);
        });
    }

    bool isSignedIn() const { return m_signedIn; }
    /// Whether the lobby's machine answered last time, but nothing listened there.
    bool isDown() const { return m_isDown; }
    /// Whether it is signed in to a lobby whose release lacks those features.
    bool isTooOldFor(Features needed) const
    {
        return m_signedIn && !m_link->dialect().features.covers(needed);
    }
    bool isOnThisComputer() const { return m_isOnThisComputer; }
    /// Whether the lobby runs on the computer that it introduced a player as being at.
    bool sharesComputerWith(const Address &player) const { return m_computer == QHostAddress(player.host); }
    bool hasUndeliveredReports() const { return !m_undelivered.empty(); }
    const LobbyLogin &login() const { return m_login; }
    const QString &lobbyName() const { return m_welcome.lobbyName; }
    const Standing &standing() const { return m_welcome.standing; }
    Clock &clock() const { return m_clock; }
    Network &network() const { return m_network; }

signals:
    void signedIn();
    void received(const sudoduel::ToPlayer &message);
    /// A message was not sent, because the lobby would not know it.
    void tooOld(const QString &explanation);
    /// playing() has been reported, or given up.
    void stoppedPlaying();
    /// It is trying again.
    void interrupted();
    /// It has given up.
    void failed(sudoduel::Closure closure);

private:
    void dial();
    void receive(const QByteArray &payload);
    void answer(const to_player::ProveKey &challenge);
    void enter(const to_player::Welcome &welcome);
    void expire();
    void lose(Closure closure);

    Clock &m_clock;
    Network &m_network;
    LobbyLogin m_login;
    QHostAddress m_computer;
    LobbyMemory &m_memory;
    LinkPtr m_link;
    std::unique_ptr<Timer> m_timer;
    Nonce m_nonce;
    /// Set once the lobby has proved it on the current link.
    std::optional<PublicKey> m_lobbyKey;
    to_player::Welcome m_welcome;
    std::optional<MatchId> m_playing;
    std::set<MatchId> m_undelivered;
    bool m_signedIn = false;
    bool m_isDown = false;
    bool m_isOnThisComputer = false;
    bool m_awaitsPong = false;
    /// Zero until the first sign-in, before which a failure is final.
    Millis m_retryDelay{};
};

} // namespace sudoduel
