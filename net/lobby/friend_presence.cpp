#include "net/lobby/friend_presence.h"

#include "net/wire/friend_limits.h"

namespace sudoduel {

FriendPresence::FriendPresence(LobbyClient &lobby)
    : m_lobby(lobby)
{
    connect(&lobby, &LobbyClient::signedIn, this, [this] {
        // The lists first, so that those who are blocked get no glimpse.
        send(m_lists);
        if (m_appearance)
            send(*m_appearance);
    });
    const auto forgetAll = [this] { take({.isWhole = true}); };
    connect(&lobby, &LobbyClient::interrupted, this, forgetAll);
    connect(&lobby, &LobbyClient::failed, this, forgetAll);
    lobby.on<to_player::FriendsSeen>(this, [this](const to_player::FriendsSeen &seen) { take(seen); });
}

void FriendPresence::showAs(const to_lobby::ShowAs &appearance)
{
    if (std::exchange(m_appearance, appearance) != appearance)
        send(appearance);
}

void FriendPresence::setLists(to_lobby::ListFriends lists)
{
    lists.friends.resize(std::min<std::size_t>(lists.friends.size(), limits::friendsWatched));
    lists.blocked.resize(std::min<std::size_t>(lists.blocked.size(), limits::keysBlocked));
    if (std::exchange(m_lists, lists) != lists)
        send(lists);
}

void FriendPresence::send(const ToLobby &message)
{
    if (!m_lobby.isTooOldFor(needsOf(message)))
        m_lobby.send(message);
}

void FriendPresence::take(const to_player::FriendsSeen &seen)
{
    if (seen.isWhole)
        m_online.clear();
    for (const PublicKey &key : seen.gone)
        m_online.erase(key);
    for (const FriendCard &card : seen.online) {
        if (std::ranges::count(m_lists.friends, card.key) > 0)
            m_online[card.key] = card;
    }
    emit changed();
}

} // namespace sudoduel
