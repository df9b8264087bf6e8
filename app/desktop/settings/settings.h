#pragma once

#include "app/files/data_folder.h"
#include "core/match/ability.h"

#include <QVariantMap>

namespace sudoduel {

/// What the player has chosen, kept in settings.ini in the data folder. Values that make no sense
/// read as the defaults, and keys that this version does not know are kept.
class Settings
{
public:
    /// In a borrowed folder, changes last only as long as this object.
    explicit Settings(const DataFolder &folder);

    /// By default, the login name.
    QString name() const;
    void setName(const QString &name) { store("player/name", name); }
    Loadout loadout() const;
    void setLoadout(Loadout loadout);
    int botLevel() const;
    void setBotLevel(int level) { store("play/botLevel", level); }
    QString lastAddress() const { return text("play/lastAddress"); }
    void setLastAddress(const QString &address) { store("play/lastAddress", address); }

private:
    QString text(const QString &key) const;
    void store(const QString &key, const QVariant &value);

    /// Empty if nothing may be written.
    QString m_path;
    QVariantMap m_values;
};

} // namespace sudoduel
