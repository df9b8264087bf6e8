#pragma once

#include "net/lobby/lobby_client.h"

#include <map>

namespace sudoduel {

/// Shows the player to others in a lobby, and follows their friends there. What it is given holds for every
/// later sign-in. A lobby that is too old is told nothing, and shows nobody.
class FriendPresence : public QObject
{
    Q_OBJECT

public:
    explicit FriendPresence(LobbyClient &lobby);

    void showAs(const to_lobby::ShowAs &appearance);
    /// Keys beyond the limits are left out.
    void setLists(to_lobby::ListFriends lists);

    /// Empty while the lobby is out of reach.
    const std::map<PublicKey, FriendCard> &online() const { return m_online; }

signals:
    void changed();

private:
    void send(const ToLobby &message);
    void take(const to_player::FriendsSeen &seen);

    LobbyClient &m_lobby;
    std::optional<to_lobby::ShowAs> m_appearance;
    to_lobby::ListFriends m_lists;
    std::map<PublicKey, FriendCard> m_online;
};

} // namespace sudoduel
