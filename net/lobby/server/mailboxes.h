#pragma once

#include "net/link/rate_limit.h"
#include "net/lobby/server/player.h"
#include "net/wire/friend_limits.h"

#include <map>

namespace sudoduel {

class PresenceBoard;
class Store;

/// Private messages. Each is on the disk before its sender is told so, and stays there until the player who
/// has proved the recipient's key collects it, or it is too old.
class Mailboxes
{
public:
    Mailboxes(Clock &clock, Store &store, const PresenceBoard &presence);

    void handle(const Player &player, to_lobby::OpenMailbox);
    void handle(const Player &player, const to_lobby::PostMessage &post);
    void handle(const Player &player, const to_lobby::Collected &receipt);
    /// Must be called before a player is destroyed.
    void forget(const Player &player) { m_entries.erase(player.key); }

private:
    struct Entry
    {
        /// Set once they have opened their mailbox.
        const Player *reader = nullptr;
        RateLimit sent{limits::messagesFromOne};
        RateLimit received{limits::messagesToOne};
    };

    Posting deliver(const Player &sender, const to_lobby::PostMessage &post);
    Posting store(const PublicKey &recipient, const PrivateMessage &message);
    bool hasRoom(const PublicKey &recipient, const PublicKey &sender);
    std::vector<PrivateMessage> waitingFor(const PublicKey &key);
    /// In seconds since 1970.
    qint64 dateAgo(Millis time) const;

    Clock &m_clock;
    Store &m_store;
    const PresenceBoard &m_presence;
    std::map<PublicKey, Entry> m_entries;
    RateLimit m_posts{limits::messagesInLobby};
};

} // namespace sudoduel
