#pragma once

#include "net/lobby/lobby_client.h"

namespace sudoduel {

/// The player's challenges through a lobby: one that they have made, and those that await their answer.
/// All end when the lobby is lost.
class FriendChallenges : public QObject
{
    Q_OBJECT

public:
    explicit FriendChallenges(LobbyClient &lobby);

    /// Replaces the last one. If they have challenged the player, it accepts. False if the lobby is out of
    /// reach, or too old, which its client explains.
    bool challenge(const PublicKey &rival);
    void withdraw();
    void answer(const PublicKey &challenger, bool accepts);

    const std::optional<PublicKey> &challenged() const { return m_challenged; }
    /// Oldest first.
    const std::vector<FriendCard> &challengers() const { return m_challengers; }

signals:
    /// challenged() or challengers() has.
    void changed();
    /// The player made or accepted a challenge, and nothing came of it.
    void failed(const sudoduel::PublicKey &other, sudoduel::NoMatch reason);
    /// Matchmaker::meetFriend() is to follow. It comes only for a duel that the player asked for.
    void agreed(const sudoduel::PublicKey &rival);

private:
    void add(const FriendCard &challenger);
    bool remove(const PublicKey &challenger);
    void callOff(const to_player::ChallengeOff &off);
    void agree(const PublicKey &rival);
    void loseLobby();

    LobbyClient &m_lobby;
    std::optional<PublicKey> m_challenged;
    /// Whose challenge the player has accepted, until the lobby confirms it.
    std::optional<PublicKey> m_accepted;
    std::vector<FriendCard> m_challengers;
};

} // namespace sudoduel
