#include "net/lobby/server/presence_board.h"

#include "net/wire/friend_limits.h"

namespace sudoduel {

PresenceBoard::PresenceBoard(Clock &clock)
    : m_clock(clock)
    , m_publishTimer(clock.makeTimer([this] { publish(); }))
{}

void PresenceBoard::handle(const Player &player, const to_lobby::ShowAs &request)
{
    if (std::exchange(entryOf(player).shown, request.presence) != request.presence)
        noteChange(player.key);
}

void PresenceBoard::handle(const Player &player, const to_lobby::ListFriends &request)
{
    Entry &entry = entryOf(player);
    std::vector<PublicKey> blocked = request.blocked;
    std::ranges::sort(blocked);
    if (std::exchange(entry.blocked, blocked) != blocked)
        noteChange(player.key);

    stopWatching(entry);
    entry.friends = request.friends;
    to_player::FriendsSeen seen{.isWhole = true};
    for (const PublicKey &key : entry.friends) {
        const Player *shown = visibleTo(player.key, key);
        if (m_watchers.try_emplace({key, player.key}, shown != nullptr).second && shown)
            seen.online.push_back(cardOf(*shown));
    }
    player.send(seen);
}

void PresenceBoard::forget(const Player &player)
{
    if (const auto entry = m_entries.extract(player.key)) {
        stopWatching(entry.mapped());
        noteChange(player.key);
    }
}

FriendCard PresenceBoard::cardOf(const Player &player) const
{
    const auto entry = m_entries.find(player.key);
    const bool isShown = entry != m_entries.end() && entry->second.shown;
    return {player.key, isShown ? *entry->second.shown : Presence{player.name}};
}

const Player *PresenceBoard::visibleTo(const PublicKey &asker, const PublicKey &key) const
{
    const auto entry = m_entries.find(key);
    const bool isShown = entry != m_entries.end() && entry->second.shown;
    return isShown && !hasBlocked(key, asker) ? entry->second.player : nullptr;
}

bool PresenceBoard::hasBlocked(const PublicKey &key, const PublicKey &other) const
{
    const auto entry = m_entries.find(key);
    return entry != m_entries.end() && std::ranges::binary_search(entry->second.blocked, other);
}

PresenceBoard::Entry &PresenceBoard::entryOf(const Player &player)
{
    return m_entries.try_emplace(player.key, Entry{&player}).first->second;
}

void PresenceBoard::stopWatching(const Entry &watcher)
{
    for (const PublicKey &key : watcher.friends)
        m_watchers.erase({key, watcher.player->key});
}

void PresenceBoard::noteChange(const PublicKey &key)
{
    if (m_changed.empty())
        m_publishTimer->startAt(m_publishedAt + limits::friendsInterval);
    m_changed.insert(key);
}

void PresenceBoard::publish()
{
    m_publishedAt = m_clock.now();
    std::map<PublicKey, to_player::FriendsSeen> news;
    for (const PublicKey &key : std::exchange(m_changed, {})) {
        for (auto watch = m_watchers.lower_bound({key, PublicKey()});
             watch != m_watchers.end() && watch->first.first == key; ++watch) {
            const PublicKey &watcher = watch->first.second;
            const Player *shown = visibleTo(watcher, key);
            const bool wasShown = std::exchange(watch->second, shown != nullptr);
            if (shown)
                news[watcher].online.push_back(cardOf(*shown));
            else if (wasShown)
                news[watcher].gone.push_back(key);
        }
    }
    for (const auto &[watcher, changes] : news)
        m_entries.at(watcher).player->send(changes);
}

} // namespace sudoduel
