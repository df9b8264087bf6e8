#pragma once

#include "core/bot/skill.h"
#include "net/client/match_client.h"
#include "net/handover/detour.h"
#include "net/link/listener.h"
#include "net/peer/grace_period.h"
#include "net/wire/address.h"

namespace sudoduel {

class Beacon;
class Handover;
class Journal;
class JournalWriter;
class MatchHost;
struct UnfinishedMatch;

/// Where and how a host can be reached.
struct Hosting
{
    Interfaces interfaces;
    PortRange ports;
    QString password;
    /// Keeps the free seat of a duel for whoever brings this. Others may only watch, or rejoin.
    std::optional<Admission> reservedFor = {};
};

/// This program's whole part in one room: the player's client and, if the room is ours, its host,
/// its listener and its bots. It looks for whoever goes missing during a match. Destroying it leaves
/// the room.
class Peer : public QObject
{
    Q_OBJECT

public:
    /// Opens a room that nobody else can reach until listen() or setReconnector() is called.
    Peer(Clock &clock, const Profile &profile, const RoomSettings &settings);
    /// Joins the room at the other end of the link.
    Peer(Clock &clock, const Profile &profile, LinkPtr link, Entrance entrance = Entrance::Play,
         std::optional<Placing> placing = {});
    /// Carries on with a match, as yet with no link. rejoin() finds the others as well.
    Peer(Clock &clock, const UnfinishedMatch &match);
    ~Peer() override;

    static std::unique_ptr<Peer> join(Clock &clock, const Profile &profile, const Address &address,
                                      const QString &password, Entrance entrance = Entrance::Play,
                                      Network &network = systemNetwork());

    /// For the host only; the room also answers discovery from now on. Gives the port, or a message for the
    /// user.
    tl::expected<std::uint16_t, QString> listen(const Hosting &hosting, Network &network = systemNetwork());
    /// For the host only, as is the next. Without a loadout, the seed picks one.
    void addBot(const QString &name, BotSkill skill, std::uint64_t seed, std::optional<Loadout> loadout = {});
    /// Seats a second player at this computer, who is ready whenever the first is.
    void addCompanion(const Profile &profile);
    /// Without one, a guest whose link breaks has lost the match's host at once.
    void setReconnector(std::shared_ptr<Reconnector> reconnector);
    /// Lets a guest's matches outlive their host, from the next draw on or, after a restart, at once. Call it
    /// after setReconnector(). `detour` may be null, and `isRated` is of the first match.
    void standBy(const Interfaces &interfaces, Network &network = systemNetwork(),
                 std::unique_ptr<Detour> detour = {}, bool isRated = false);
    /// Writes down each match from now on. The journal must outlive the peer.
    /// `pairing` makes the next match a rated one there.
    void keepJournal(Journal &journal, const std::optional<SignedPairing> &pairing = {});

    MatchClient &client() const { return *m_client; }
    /// Null unless one has been added.
    MatchClient *companion() const { return m_companion.client.get(); }
    /// Null for a guest, until it takes over.
    MatchHost *host() const { return m_host.get(); }

    /// What others can type to join; empty unless listening.
    const QStringList &addresses() const { return m_addresses; }

private:
    struct LocalSeat
    {
        std::unique_ptr<MatchClient> client;
        std::unique_ptr<QObject> driver;
    };

    /// Brings back the bots and the companion, who were killed with the program.
    void reseatLocals(const UnfinishedMatch &match);
    std::unique_ptr<MatchClient> joinOwnHost(const Profile &profile);
    LinkPtr linkToOwnHost();
    void watchForAbsence();
    void watchOwnHost();
    void takeOver(const UnfinishedMatch &match, const std::vector<SeatIndex> &absent);
    Directions directions() const;

    Clock &m_clock;
    QString m_name;
    std::unique_ptr<MatchHost> m_host;
    std::unique_ptr<MatchClient> m_client;
    LocalSeat m_companion;
    std::vector<LocalSeat> m_bots;
    std::unique_ptr<Listener> m_listener;
    QString m_password;
    std::unique_ptr<Beacon> m_beacon;
    QStringList m_addresses;
    std::shared_ptr<Handover> m_handover;
    GracePeriod m_grace;
    std::unique_ptr<JournalWriter> m_journalWriter;
};

} // namespace sudoduel
