#pragma once

#include "app/desktop/play/people/person.h"
#include "net/discovery/browser.h"

#include <QCoreApplication>

namespace sudoduel {

class Contacts;
class PlayerProgress;

/// A line of the Play screen's list: a person, a room or a lobby, or a person with their room.
struct PlayRow
{
    enum class Press : std::uint8_t { Challenge, Enter, Menu, Messages };

    /// Stays the same while the rest changes.
    QByteArray id;
    QString name;
    QString status;
    /// What a press does, and its label.
    Press press = Press::Menu;
    QString action;
    bool isFriend = false;
    /// Whether a game with them can start now.
    bool isOpen = false;
    std::optional<Person> person;
    std::optional<Sighting> sighting;
};

/// Makes the list. Unread messages come first, then friends who are here, other people, rooms and lobbies,
/// and last friends who are offline. The blocked and their rooms are left out.
class PlayRows
{
    Q_DECLARE_TR_FUNCTIONS(PlayRows)

public:
    PlayRows(QString ownName, const Contacts &contacts, const PlayerProgress &progress);

    std::vector<PlayRow> of(const std::vector<Person> &people, std::vector<Sighting> sightings) const;

private:
    PlayRow rowOf(const Person &person, const std::optional<Sighting> &room) const;
    static PlayRow rowOf(const Sighting &sighting);
    static QString describe(Activity activity);
    QString recordAgainst(const PublicKey &key) const;

    QString m_ownName;
    const Contacts &m_contacts;
    const PlayerProgress &m_progress;
};

} // namespace sudoduel
