#pragma once

#include "app/files/data_folder.h"

#include <QVariantMap>

namespace sudoduel {

/// The keys and values of settings.ini, whatever state it is in. Whoever reads a value says if it was
/// unusable, and what was never read is unknown; problems() tells the user of both.
class SettingsFile
{
    Q_DECLARE_TR_FUNCTIONS(SettingsFile)

public:
    /// In a borrowed folder nothing is written.
    explicit SettingsFile(const DataFolder &folder);

    /// Nothing if the key is absent. Keys match in any case.
    std::optional<QString> readText(const QString &key);
    /// For all but free text: without what a person may add to a word or a number, such as a remark after it.
    std::optional<QString> read(const QString &key);
    void reject(const QString &key);

    /// Keeps every other key. A file that had problems is first copied to settings.ini.old, and
    /// loses its unusable values unless it is from a newer version.
    tl::expected<void, QString> write(const QVariantMap &changes);

    /// Sentences for the user.
    QStringList problems() const;

private:
    void load();
    void parse(const QString &path);
    bool isNewer() const;

    QString m_path;
    bool m_isWritable;
    QVariantMap m_values;
    QStringList m_unread;
    QStringList m_rejected;
    bool m_isDamaged = false;
    /// Qt cannot read it as it stands: it is in UTF-16, say.
    bool m_needsRewriting = false;
};

} // namespace sudoduel
