#pragma once

#include "app/files/data_folder.h"
#include "core/match/ability.h"
#include "core/sudoku/technique.h"

#include <QVariantMap>

namespace sudoduel {

/// When practice shows errors.
enum class Checking : std::uint8_t { OnRequest, Clashes, Delayed, AtOnce };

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

    Grade practiceGrade() const;
    void setPracticeGrade(Grade grade);
    Checking checking() const;
    void setChecking(Checking checking);
    bool autoClean() const { return m_values.value("practice/autoClean", true).toBool(); }
    void setAutoClean(bool on) { store("practice/autoClean", on); }
    bool startWithMarks() const { return m_values.value("practice/startWithMarks").toBool(); }
    void setStartWithMarks(bool on) { store("practice/startWithMarks", on); }

private:
    QString text(const QString &key) const;
    void store(const QString &key, const QVariant &value);

    /// Empty if nothing may be written.
    QString m_path;
    QVariantMap m_values;
};

} // namespace sudoduel
