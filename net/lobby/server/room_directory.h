#pragma once

#include "net/lobby/server/player.h"

#include <set>

namespace sudoduel {

/// The rooms that players have opened, by code, and those who watch the public ones.
class RoomDirectory
{
public:
    struct Entry
    {
        const Player *host = nullptr;
        ListedRoom listing;
        bool isPrivate = false;
    };

    explicit RoomDirectory(Clock &clock);

    /// Opens or updates the host's one room, and gives its code.
    QString offer(const Player &host, const to_lobby::OfferRoom &offer);
    void close(const Player &host);
    const Entry *find(const QString &code) const;

    void watch(const Player &watcher);
    /// Must be called before a player is destroyed.
    void forget(const Player &player);

private:
    QString freeCode(const QString &wanted) const;
    to_player::RoomList list() const;
    void publishSoon();

    Clock &m_clock;
    std::map<QString, Entry> m_rooms;
    std::map<const Player *, QString> m_codes;
    std::set<const Player *> m_watchers;
    std::unique_ptr<Timer> m_publishTimer;
    Millis m_publishedAt{};
};

} // namespace sudoduel
