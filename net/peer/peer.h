#pragma once

#include "core/bot/skill.h"
#include "net/link/address.h"
#include "net/link/listener.h"
#include "net/peer/match_client.h"

namespace sudoduel {

class Beacon;
class BotDriver;
class MatchHost;

/// Where and how a host can be reached.
struct Hosting
{
    Interfaces interfaces;
    PortRange ports;
    QString password;
};

/// This program's whole part in one room: the player's client and, if the room is ours, its host,
/// its listener and its bots. Destroying it leaves the room.
class Peer : public QObject
{
    Q_OBJECT

public:
    /// Opens a room that nobody else can reach until listen() is called.
    Peer(Clock &clock, const Profile &profile, const RoomSettings &settings);
    /// Joins the room at the other end of the link.
    Peer(Clock &clock, const Profile &profile, LinkPtr link);
    ~Peer() override;

    static std::unique_ptr<Peer> join(Clock &clock, const Profile &profile, const Address &address,
                                      const QString &password);

    /// For the host only; the room also answers discovery from now on. Gives the port, or a message for the
    /// user.
    tl::expected<std::uint16_t, QString> listen(const Hosting &hosting);
    /// For the host only.
    void addBot(const QString &name, BotSkill skill, std::uint64_t seed);

    MatchClient &client() const { return *m_client; }
    /// Null for a guest.
    MatchHost *host() const { return m_host.get(); }

    /// What others can type to join; empty unless listening.
    const QStringList &addresses() const { return m_addresses; }

private:
    struct BotSeat
    {
        std::unique_ptr<MatchClient> client;
        std::unique_ptr<BotDriver> driver;
    };

    std::unique_ptr<MatchClient> seatLocally(const Profile &profile);

    Clock &m_clock;
    QString m_name;
    std::unique_ptr<MatchHost> m_host;
    std::unique_ptr<MatchClient> m_client;
    std::vector<BotSeat> m_bots;
    std::unique_ptr<Listener> m_listener;
    std::unique_ptr<Beacon> m_beacon;
    QStringList m_addresses;
};

} // namespace sudoduel
