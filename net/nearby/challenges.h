#pragma once

#include "net/later_ptr.h"
#include "net/link/network.h"
#include "net/nearby/neighbourhood.h"
#include "net/wire/room.h"

#include <deque>

namespace sudoduel {

class AlwaysReady;
class Journal;
class Peer;

/// Takes a player from a challenge, sent or received, into a duel with someone nearby. There is one challenge
/// at a time, and whoever accepts it hosts. If two challenge each other, the one with the lower key accepts.
class Challenges : public QObject
{
    Q_OBJECT

public:
    enum class Regard : std::uint8_t { Stranger, Friend, Unwelcome };

    /// The functions are asked afresh each time.
    struct Player
    {
        std::function<Profile()> profile;
        std::function<Regard(const PublicKey &)> regardFor;
        /// For the duels that this player hosts.
        RoomSettings terms;
        Interfaces interfaces;
        /// A match starts before it is handed over, so its journal is given here.
        Journal *journal = nullptr;
    };

    enum class Stage : std::uint8_t { Sent, Received, Hosting, Joining };

    struct Current
    {
        Stage stage = Stage::Sent;
        ChallengeId id;
        Addressee other;
        Presence presence;
    };

    /// Why a challenge came to nothing, unless the player chose that.
    enum class Failure : std::uint8_t { Declined, Busy, Unanswered, Unreachable, Missed, NotStarted };

    /// The neighbourhood must outlive this.
    Challenges(Clock &clock, Neighbourhood &neighbourhood, Player player, Network &network = systemNetwork());
    /// Dismisses any challenge.
    ~Challenges() override;

    /// How the player appears to those whom they challenge, even if hidden. A player who takes no challenges
    /// any more dismisses the present one.
    void setPresence(const Presence &presence);

    const std::optional<Current> &current() const { return m_current; }
    /// Accepts instead, if that player's challenge is on show. Ignored during any other.
    void challenge(const Neighbour &neighbour);
    void accept();
    /// Declines or withdraws. Ignored once the challenge is accepted.
    void dismiss();
    /// For the receiver of seated(), once.
    std::unique_ptr<Peer> takePeer();

signals:
    void changed();
    /// The match has started.
    void seated();
    void failed(sudoduel::Challenges::Failure failure, const QString &name);

private:
    /// A challenge that was received and is over. Its sender may not know that yet.
    struct Closed
    {
        ChallengeId id;
        PublicKey key;
        Millis at{};
        bool wasDeclined = false;
    };

    void receive(const Addressee &from, const ChallengeId &id, const ToNeighbour &message);
    void consider(const Addressee &from, const ChallengeId &id, const Presence &presence);
    std::optional<to_neighbour::Refused> refusalOf(const PublicKey &key, const ChallengeId &id);
    void handle(const to_neighbour::Challenge &challenge);
    void handle(to_neighbour::Ringing) {}
    void handle(to_neighbour::Refused refused);
    void handle(const to_neighbour::Accepted &accepted);
    void handle(to_neighbour::Withdrawn);

    void enter(Stage stage, Millis life);
    void repeat();
    void tell(const ToNeighbour &message);
    void hold(std::unique_ptr<Peer> peer);
    /// Tells the other side, and forgets the challenge.
    void giveUp(bool declines);
    void close(bool wasDeclined);
    void fail(Failure failure);
    bool isAt(Stage stage) const { return m_current && m_current->stage == stage; }

    Clock &m_clock;
    Neighbourhood &m_neighbourhood;
    Player m_player;
    Network &m_network;
    Presence m_presence;
    std::optional<Current> m_current;
    Millis m_deadline{};
    Millis m_heardAt{};
    to_neighbour::Accepted m_acceptance;
    LaterPtr<Peer> m_peer;
    std::unique_ptr<AlwaysReady> m_ready;
    std::deque<Closed> m_closed;
    RateLimit m_fromStrangers;
    RateLimit m_fromFriends;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
