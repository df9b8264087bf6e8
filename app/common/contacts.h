#pragma once

#include "app/files/data_folder.h"
#include "net/wire/presence.h"

#include <QObject>

#include <map>

namespace sudoduel {

class JsonFields;

/// What the player has decided about someone.
struct Contact
{
    PublicKey key;
    /// These two are as they were when the player last decided something.
    QString name;
    std::uint8_t badgeVariant = 0;
    bool isFriend = false;
    /// Their words and their challenges are not shown.
    bool isMuted = false;
    /// The same, and they are not listed either. Never also a friend.
    bool isBlocked = false;

    Badge badge() const { return {key, badgeVariant}; }
    bool isStranger() const { return !isFriend && !isMuted && !isBlocked; }
    bool operator==(const Contact &) const = default;
};

/// The player's friends, those whom they have muted or blocked, and how they show themselves to others. It is
/// kept in the ledger people.jsonl. A copy that does not own the folder writes nothing.
class Contacts : public QObject
{
    Q_OBJECT

public:
    static constexpr std::size_t most = 1000;

    /// Reads the file. The folder must outlive this.
    explicit Contacts(const DataFolder &folder);

    const std::map<PublicKey, Contact> &all() const { return m_contacts; }
    /// A stranger without a name, if nothing has been decided.
    Contact of(const PublicKey &key) const;
    bool isFriend(const PublicKey &key) const { return of(key).isFriend; }
    /// Also if they are blocked.
    bool isMuted(const PublicKey &key) const;
    bool isBlocked(const PublicKey &key) const { return of(key).isBlocked; }
    /// Replaces what was decided about that key. A stranger is forgotten.
    void set(const Contact &contact);

    bool isHidden() const { return m_isHidden; }
    void setHidden(bool hidden);
    std::uint8_t ownBadgeVariant() const { return m_badgeVariant; }
    void setOwnBadgeVariant(std::uint8_t variant);

    /// For the user, if some of the file could not be read.
    const QString &warning() const { return m_warning; }

signals:
    void changed();
    /// For the user. A change that could not be written still holds until the game ends.
    void failed(const QString &message);

private:
    void read(JsonFields &fields);
    /// False if there is no room.
    bool hold(Contact contact);
    void saveSelf();
    void save(QJsonObject line);

    const DataFolder &m_folder;
    std::map<PublicKey, Contact> m_contacts;
    bool m_isHidden = false;
    std::uint8_t m_badgeVariant = 0;
    QString m_warning;
};

} // namespace sudoduel
