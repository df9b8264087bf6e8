#pragma once

#include "net/lobby/matchmaker.h"
#include "net/peer/peer.h"

namespace sudoduel {

/// Long enough to see who won.
constexpr Millis restBetweenMatches = 10s;

/// One player's part in a lobby's tournament: enters it, and is seated for one match after another with
/// nothing to press. The lobby knows entrants by their key, so after a restart of either side it is enough
/// that this exists. It waits for a match that rejoin() has taken up with the same lobby's client.
class TournamentEntry : public QObject
{
    Q_OBJECT

public:
    /// The lobby's client must outlive this. Make it before that has signed in, or call enter(). A match
    /// starts before it is handed over, so its `journal` is given here.
    TournamentEntry(LobbyClient &lobby, Interfaces interfaces, Profile profile, Journal *journal = nullptr,
                    RulesetId wanted = currentStandard);
    ~TournamentEntry() override;

    /// Also comes back after leave(). Both wait for the sign-in if they must.
    void enter() { request(true); }
    /// A running match goes on. An arena is also left by sitting through a match without a move.
    void leave() { request(false); }
    /// For the matches after the one that is awaited, since a player's pace is learned as they go.
    void setProfile(const Profile &profile) { m_profile = profile; }

    EntryStatus status() const { return m_status; }
    /// For the receiver of seated(), once.
    std::unique_ptr<Peer> takePeer() { return m_matchmaker.takePeer(); }
    /// That of the latest match.
    const std::optional<SignedPairing> &pairing() const { return m_matchmaker.pairing(); }

signals:
    void statusChanged();
    /// A match has started, and is in its countdown. Its result is reported by itself. A person's next one
    /// comes no sooner than `restBetweenMatches` after its end, whether or not its peer is kept.
    void seated();
    /// The lobby refused, or this program cannot listen for its opponent.
    void failed(const QString &message);

private:
    void request(bool isEntered);
    void sendRequest();
    void update(const to_player::EntryUpdate &update);
    void standBy();
    void seat();
    void leaveIfIdle();

    LobbyClient &m_lobby;
    Profile m_profile;
    RulesetId m_wantedRules;
    Matchmaker m_matchmaker;
    EntryStatus m_status = EntryStatus::Outside;
    TournamentKind m_kind = TournamentKind::Arena;
    /// Until the lobby has answered.
    std::optional<bool> m_request;
    QPointer<Peer> m_peer;
    Millis m_restsUntil{};
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
