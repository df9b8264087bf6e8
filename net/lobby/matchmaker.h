#pragma once

#include "net/later_ptr.h"
#include "net/link/interfaces.h"
#include "net/lobby/lobby_client.h"
#include "net/wire/room.h"

#include <QPointer>

namespace sudoduel {

class Journal;
class Peer;
class Rendezvous;

/// Gets a player into a room through a lobby. One thing at a time: each request ends the one before,
/// waits for the sign-in if it must, and is made again after the lobby has been lost.
class Matchmaker : public QObject
{
    Q_OBJECT

public:
    /// Quick play's match starts before it is handed over, so its `journal` is given here.
    Matchmaker(LobbyClient &lobby, Interfaces interfaces, Journal *journal = nullptr);
    ~Matchmaker() override;

    /// seated() comes when a match has started. An opponent who never turns up costs only time. The match
    /// is Classic unless the lobby knows the `wanted` rules, and all its players want them.
    void quickPlay(const Profile &profile, Mode mode = Mode::Duel, RulesetId wanted = RulesetId::Classic);
    /// seated() comes with the room's code. The room stays listed until its peer is destroyed.
    void openRoom(const Profile &profile, bool isPrivate, const QString &password,
                  const RoomSettings &settings = {});
    /// If the room is full and allows it, the player watches.
    void joinRoom(const Profile &profile, const QString &code, const QString &password);
    /// For a duel that the lobby has said is agreed. seated() comes when its match has started, under the
    /// `settings` of whoever challenged. It is not rated.
    void meetFriend(const Profile &profile, const PublicKey &rival, const RoomSettings &settings);
    /// Like quickPlay(), for the next match of the tournament that the player has entered. It leaves alone
    /// whatever another Matchmaker has asked of the lobby.
    void standBy(const Profile &profile, RulesetId wanted);
    void cancel();

    /// For the receiver of seated(), once.
    std::unique_ptr<Peer> takePeer();
    /// During seated(), whether or not it has been taken.
    Peer *peer() const;
    const QString &roomCode() const { return m_code; }
    /// The match that quick play found, from its introduction on.
    const std::optional<SignedPairing> &pairing() const { return m_pairing; }
    /// When quick play began, on the clock, while it has found no match.
    std::optional<Millis> waitingSince() const;
    bool isJoining() const { return m_goal == Goal::Join; }
    bool isStandingBy() const { return m_goal == Goal::Tournament; }
    /// Introduced, and not yet seated.
    bool isMeeting() const { return m_introduced; }

signals:
    void seated();
    void failed(const QString &message);

private:
    enum class Goal : std::uint8_t { None, QuickPlay, Host, Join, Friend, Tournament };

    void begin(Goal goal, const Profile &profile, const QString &password);
    bool awaitsPairing() const { return m_goal == Goal::QuickPlay || m_goal == Goal::Tournament; }
    void request();
    void meet(const to_player::Introduction &introduction);
    void accept(LinkPtr link);
    void hold(std::unique_ptr<Peer> peer);
    void startPairedMatch();
    void handOver();
    Profile ratedProfile() const;
    std::optional<Placing> placing() const;
    void handleFailure(Closure closure);
    void fail(const QString &message);

    LobbyClient &m_lobby;
    Interfaces m_interfaces;
    Journal *m_journal;
    Goal m_goal = Goal::None;
    Profile m_profile;
    Mode m_mode = Mode::Duel;
    RulesetId m_wantedRules = RulesetId::Classic;
    PublicKey m_rival;
    RoomSettings m_friendlyTerms;
    QString m_code;
    bool m_isPrivate = false;
    bool m_locked = false;
    bool m_introduced = false;
    Millis m_since{};
    std::optional<SignedPairing> m_pairing;
    std::shared_ptr<Rendezvous> m_rendezvous;
    LaterPtr<Peer> m_heldPeer;
    /// Also after it has been taken.
    QPointer<Peer> m_peer;
    std::unique_ptr<Timer> m_noShowTimer;
};

} // namespace sudoduel
