#include "net/lobby/server/room_directory.h"

#include "net/lobby/server/log.h"

#include <QRandomGenerator>

namespace sudoduel {
namespace {

/// No vowels, so that no code is a word, and none can be taken for a digit.
constexpr QStringView codeLetters = u"BCDFGHJKLMNPQRSTVWXZ";
constexpr Millis roomListInterval = 500ms;

} // namespace

RoomDirectory::RoomDirectory(Clock &clock)
    : m_clock(clock)
    , m_publishTimer(clock.makeTimer([this] {
        m_publishedAt = m_clock.now();
        const QByteArray message = encode(list());
        for (const Player *watcher : m_watchers)
            watcher->arrival.link->send(message);
    }))
{}

QString RoomDirectory::offer(const Player &host, const to_lobby::OfferRoom &offer)
{
    QString &code = m_codes[&host];
    if (code.isEmpty()) {
        code = freeCode(offer.room.code);
        qCInfo(lobbyLog).noquote() << host.label()
                                   << (offer.isPrivate ? "opened a private room" : "opened a public room");
    }
    m_rooms[code] = {&host,
                     {code, host.name, offer.room.players, offer.room.capacity, offer.room.locked,
                      offer.room.watchable, offer.room.mode},
                     offer.isPrivate};
    publishSoon();
    return code;
}

void RoomDirectory::close(const Player &host)
{
    if (const auto code = m_codes.extract(&host)) {
        m_rooms.erase(code.mapped());
        qCInfo(lobbyLog).noquote() << host.label() << "closed their room";
        publishSoon();
    }
}

const RoomDirectory::Entry *RoomDirectory::find(const QString &code) const
{
    const auto room = m_rooms.find(code.toUpper());
    return room == m_rooms.end() ? nullptr : &room->second;
}

void RoomDirectory::watch(const Player &watcher)
{
    m_watchers.insert(&watcher);
    watcher.send(list());
}

void RoomDirectory::forget(const Player &player)
{
    m_watchers.erase(&player);
    close(player);
}

QString RoomDirectory::freeCode(const QString &wanted) const
{
    // There are more codes than a lobby has connections.
    static_assert(limits::lobbyPlayers < 20 * 20 * 20 * 20 / 2);
    QString code = wanted.toUpper();
    while (!looksLikeRoomCode(code) || m_rooms.contains(code)) {
        code.resize(limits::roomCodeLength);
        for (QChar &letter : code)
            letter = codeLetters[QRandomGenerator::system()->bounded(codeLetters.size())];
    }
    return code;
}

to_player::RoomList RoomDirectory::list() const
{
    to_player::RoomList list;
    for (const bool full : {false, true}) {
        for (const auto &[code, room] : m_rooms) {
            if (!room.isPrivate && (room.listing.players >= room.listing.capacity) == full
                && std::ssize(list.rooms) < limits::listedRooms)
                list.rooms.push_back(room.listing);
        }
    }
    return list;
}

void RoomDirectory::publishSoon()
{
    m_publishTimer->startAt(m_publishedAt + roomListInterval);
}

} // namespace sudoduel
