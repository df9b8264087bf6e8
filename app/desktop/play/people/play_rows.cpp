#include "app/desktop/play/people/play_rows.h"

#include "app/common/contacts.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/play/lobby/namesakes.h"
#include "app/files/player_progress.h"

namespace sudoduel {
namespace {

/// An advert names no key, so a room is taken for someone's if it has their name and their address.
std::optional<Sighting> takeRoomOf(const Person &person, std::vector<Sighting> &sightings)
{
    const auto found = std::ranges::find_if(sightings, [&person](const Sighting &sighting) {
        return !sighting.advert.isLobby && sighting.advert.name == person.presence.name
               && sighting.hosts.contains(QHostAddress(person.host));
    });
    if (found == sightings.end())
        return std::nullopt;
    Sighting room = std::move(*found);
    sightings.erase(found);
    return room;
}

int rankOf(const PlayRow &row)
{
    if (row.sighting && row.isOpen && row.sighting->advert.mode == Mode::Race)
        return -2;
    if (!row.person)
        return 2;
    if (row.person->unreadMessages > 0)
        return -1;
    if (!row.person->isOnline)
        return 3;
    return row.isFriend ? 0 : 1;
}

/// A friend keeps their name as it is, so that it is the imitator who stands out.
void markNamesakes(std::vector<PlayRow> &rows)
{
    QList<ListedName> names;
    for (const PlayRow &row : rows)
        names.append({row.name, markOfKey(row.id)});
    QStringList shown = tellApart(names);
    for (PlayRow &row : rows) {
        if (const QString name = shown.takeFirst(); name != row.name && !row.isFriend)
            row.name += u' ' + name.section(u' ', -1);
    }
}

} // namespace

PlayRows::PlayRows(QString ownName, const Contacts &contacts, const PlayerProgress &progress)
    : m_ownName(std::move(ownName))
    , m_contacts(contacts)
    , m_progress(progress)
{}

std::vector<PlayRow> PlayRows::of(const std::vector<Person> &people, std::vector<Sighting> sightings) const
{
    std::vector<PlayRow> rows;
    for (const Person &person : people) {
        const std::optional<Sighting> room = takeRoomOf(person, sightings);
        if (!m_contacts.isBlocked(person.key))
            rows.push_back(rowOf(person, room));
    }
    std::vector<PlayRow> lobbies;
    for (const Sighting &sighting : sightings) {
        // The room that the player has just closed is remembered for a few seconds more.
        if (sighting.advert.isLobby || sighting.advert.name != m_ownName)
            (sighting.advert.isLobby ? lobbies : rows).push_back(rowOf(sighting));
    }
    // A lobby has the name of the player who runs it, and needs no mark to be told from them.
    markNamesakes(rows);
    markNamesakes(lobbies);
    rows.insert(rows.end(), lobbies.begin(), lobbies.end());
    std::ranges::stable_sort(rows, {}, rankOf);
    return rows;
}

PlayRow PlayRows::rowOf(const Person &person, const std::optional<Sighting> &room) const
{
    const Activity activity = person.presence.activity;
    const Contact contact = m_contacts.of(person.key);
    PlayRow row;
    if (room
        && (activity == Activity::Hosting || (activity == Activity::Playing && room->advert.watchable))) {
        row = rowOf(*room);
    } else if (person.isOnline && takesChallenges(activity)) {
        row.status = describe(activity);
        row.press = PlayRow::Press::Challenge;
        row.action = tr("Challenge");
        row.isOpen = activity != Activity::Away && activity != Activity::PlayingAlone;
    } else {
        row.status = person.isOnline ? describe(activity) : tr("Offline");
        row.action = tr("Options");
    }
    if (const int unread = person.unreadMessages; unread > 0 || !person.isOnline) {
        row.press = PlayRow::Press::Messages;
        row.action = unread > 0 ? tr("Read") : tr("Write");
        if (unread > 0)
            row.status = tr("%1 · %2").arg(row.status, tr("%n new message(s)", nullptr, unread));
    }
    row.id = person.key.toByteArray();
    row.name = person.presence.name;
    row.person = person;
    row.isFriend = contact.isFriend && person.isProven;
    const bool mayBeAnImitator = contact.isFriend && !person.isProven;
    for (const QString &note : {mayBeAnImitator ? QString() : recordAgainst(person.key),
                                contact.isMuted ? tr("muted") : QString()}) {
        if (!note.isEmpty())
            row.status = tr("%1 · %2").arg(row.status, note);
    }
    return row;
}

PlayRow PlayRows::rowOf(const Sighting &sighting)
{
    const Advert &advert = sighting.advert;
    const int freeSeats = std::max(advert.capacity, 0) - std::max(advert.players, 0);
    PlayRow row;
    row.id = advert.instance.toByteArray();
    row.name = advert.isLobby ? tr("Lobby: %1").arg(advert.name) : advert.name;
    row.press = PlayRow::Press::Enter;
    row.sighting = sighting;
    row.isOpen = advert.isLobby || freeSeats > 0;
    const QString ofRoom = !row.isOpen && advert.watchable ? tr("Watch") : tr("Join");
    row.action = advert.isLobby ? tr("Open") : ofRoom;
    const QString seats = row.isOpen ? tr("%n free seat(s)", nullptr, freeSeats) : tr("no free seat");
    const int players = advert.players;
    row.status = advert.isLobby ? tr("%n player(s)", nullptr, players)
                                : tr("%1 · %2").arg(ModeWording::name(advert.mode), seats);
    if (advert.locked)
        row.status = tr("%1 · %2").arg(row.status, tr("password"));
    return row;
}

QString PlayRows::describe(Activity activity)
{
    return std::array{tr("Free"),      tr("Practising"), tr("Playing alone"),
                      tr("In a room"), tr("Playing"),    tr("Away")}[indexOf(activity)];
}

QString PlayRows::recordAgainst(const PublicKey &key) const
{
    const auto played = std::ranges::find(m_progress.friends(), key.toHex(), &PlayerProgress::Friend::key);
    if (played == m_progress.friends().end())
        return {};
    const PlayerProgress::Record record = played->record;
    if (record.won == record.lost)
        return tr("level at %1 to %2").arg(record.won).arg(record.lost);
    return (record.won > record.lost ? tr("you lead %1 to %2") : tr("you trail %1 to %2"))
        .arg(record.won)
        .arg(record.lost);
}

} // namespace sudoduel
