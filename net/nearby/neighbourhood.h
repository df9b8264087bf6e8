#pragma once

#include "net/link/rate_limit.h"
#include "net/nearby/announcer.h"
#include "net/nearby/nearby_limits.h"
#include "net/nearby/sealer.h"

#include <QObject>

namespace sudoduel {

/// All that it takes to send someone a letter.
struct Addressee
{
    PublicKey key;
    Path path;
    /// The latest that was heard from them.
    Stamp stamp;
};

struct Neighbour : Addressee
{
    Presence presence;
    /// This run of their game has answered our probe. Otherwise all that was heard might be a recording,
    /// played from an address that was once theirs. Only friends are probed.
    bool isProven = false;
};

/// The other players on the local networks: who is there, and letters to and from them.
class Neighbourhood : public QObject
{
    Q_OBJECT

public:
    using FriendCheck = std::function<bool(const PublicKey &)>;

    /// The player is hidden until setPresence(). The `lan` must outlive this.
    Neighbourhood(Clock &clock, Lan &lan, const Identity &identity, FriendCheck isFriend = {});
    ~Neighbourhood() override;

    const PublicKey &ownKey() const { return m_ownKey; }
    /// Nothing hides the player, who still sees the others.
    void setPresence(const std::optional<Presence> &presence) { m_announcer.setPresence(presence); }

    /// One for each key, in the order first heard.
    std::vector<Neighbour> neighbours() const;
    std::optional<Neighbour> find(const PublicKey &key) const;
    /// For when someone has become a friend. It would otherwise wait for their next announcement.
    void probeFriends();

    /// It may be lost.
    void send(const Addressee &to, const ChallengeId &challenge, const ToNeighbour &message);

signals:
    void changed();
    /// Someone says that a room or a lobby has opened or closed.
    void roomsChanged();
    /// It was written lately by the holder of that key, at that endpoint. They need not be listed.
    void received(const sudoduel::Addressee &from, const sudoduel::ChallengeId &challenge,
                  const sudoduel::ToNeighbour &message);

private:
    struct Entry
    {
        Neighbour neighbour;
        Millis heardAt{};
        Millis heardOnPathAt{};
        ProbeNonce nonce = randomBytes<ProbeNonce>();
        /// The run that this one took the place of, which is not to take it back.
        std::optional<RunId> formerRun = {};
        RateLimit rate{limits::fromNeighbour.perSecond, limits::fromNeighbour.burst};
    };

    bool admits(const Path &path);
    void read(const QByteArray &datagram, const Path &path);
    void hear(const Announcement &announcement, const Path &path);
    void welcome(const Neighbour &newcomer);
    void refresh(Entry &entry, const Announcement &announcement, const Path &path);
    void probeIfFriend(const Entry &entry);
    void forgetTheSilent();

    Clock &m_clock;
    Lan &m_lan;
    PublicKey m_ownKey;
    FriendCheck m_isFriend;
    Announcer m_announcer;
    Sealer m_sealer;
    std::vector<Entry> m_entries;
    /// Addresses share these by their last byte, so that made-up ones take no memory.
    std::vector<RateLimit> m_addressRates;
    RateLimit m_unlistedRate{limits::fromAllUnlisted.perSecond, limits::fromAllUnlisted.burst};
    std::unique_ptr<Timer> m_expiryTimer;
};

} // namespace sudoduel
