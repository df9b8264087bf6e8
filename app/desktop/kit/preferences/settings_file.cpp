#include "app/desktop/kit/preferences/settings_file.h"

#include "app/files/text/text_file.h"
#include "net/wire/text.h"

#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QTemporaryFile>

namespace sudoduel {
namespace {

constexpr int currentVersion = 1;
constexpr qint64 largestBytes = qint64{1024} * 1024;
constexpr int keysNamed = 4;
constexpr int longestKeyShown = 40;

QString listOf(const QStringList &keys)
{
    QStringList shown;
    for (const QString &key : keys.mid(0, keysNamed))
        shown.append(tidyLine(key, longestKeyShown));
    return shown.join(", ") + (keys.size() > keysNamed ? ", …" : "");
}

/// The spelling that the file has, or else `key`.
QString spellingIn(const QVariantMap &values, const QString &key)
{
    const auto found = std::find_if(values.keyBegin(), values.keyEnd(), [&key](const QString &each) {
        return each.compare(key, Qt::CaseInsensitive) == 0;
    });
    return values.contains(key) || found == values.keyEnd() ? key : *found;
}

/// In ordinary letters and digits, and without a remark, quotation marks, a full stop or a percent sign.
QString bareValueOf(const QString &text)
{
    static const QRegularExpression padding(R"(^['‘“„\s]+(?=\w)|(?<=\w)['’”“.%\s]*(#.*)?$)");
    return text.normalized(QString::NormalizationForm_KC).remove(padding);
}

/// The file at `path` with `values` set in it. QSettings works on a copy, because it waits without limit for
/// the lock file beside one that it writes.
std::optional<QByteArray> formatted(const QVariantMap &values, const QString &path)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return std::nullopt;
    QFile copy(scratch.filePath("settings.ini"));
    if (QFileInfo(path).isFile())
        QFile::copy(path, copy.fileName());
    QSettings file(copy.fileName(), QSettings::IniFormat);
    for (const auto &[key, value] : values.asKeyValueRange())
        file.setValue(key, value);
    file.sync();
    if (file.status() != QSettings::NoError || !copy.open(QIODevice::ReadOnly))
        return std::nullopt;
    // The same bytes on every system.
    return copy.readAll().replace("\r\n", "\n");
}

} // namespace

SettingsFile::SettingsFile(const DataFolder &folder)
    : m_path(folder.pathOf("settings.ini"))
    , m_isWritable(!folder.isBorrowed())
{
    load();
    m_unread = m_values.keys();
    if (const std::optional<QString> version = read("version"); version && version->toInt() < 1)
        reject("version");
}

void SettingsFile::load()
{
    QFile file(m_path);
    if (!file.exists())
        return;
    // Opening a pipe would wait for whoever writes to it.
    if (!QFileInfo(m_path).isFile() || !file.open(QIODevice::ReadOnly) || file.size() > largestBytes) {
        m_isDamaged = true;
        return;
    }
    // QSettings knows only UTF-8, and only comments that start with a semicolon.
    static const QRegularExpression comment(R"((?m)^[ \t]*#.*$)");
    static const QRegularExpression garbage(R"([\x00-\x08\x0e-\x1f]+)");
    const QByteArray bytes = file.read(largestBytes);
    QString text = decodeText(bytes).remove(comment);
    m_isDamaged = text.contains(garbage);
    const QByteArray plain = text.replace(garbage, "\n").toUtf8();
    QTemporaryFile copy;
    m_needsRewriting = plain != QByteArray(bytes).replace("\r\n", "\n");
    const bool copied = m_needsRewriting && copy.open() && copy.write(plain) == plain.size() && copy.flush();
    parse(copied ? copy.fileName() : m_path);
}

void SettingsFile::parse(const QString &path)
{
    const QSettings file(path, QSettings::IniFormat);
    QStringList keys = file.allKeys();
    // QSettings lists a value without a name, but can neither read nor write it.
    const bool hasNameless = keys.removeAll(QString()) > 0;
    for (const QString &key : keys)
        m_values[key] = file.value(key);
    m_isDamaged = m_isDamaged || hasNameless || file.status() != QSettings::NoError;
}

bool SettingsFile::isNewer() const
{
    return bareValueOf(m_values.value(spellingIn(m_values, "version")).toString()).toInt() > currentVersion;
}

std::optional<QString> SettingsFile::read(const QString &key)
{
    const std::optional<QString> text = readText(key);
    return text ? std::optional(bareValueOf(*text)) : std::nullopt;
}

std::optional<QString> SettingsFile::readText(const QString &key)
{
    const QString spelling = spellingIn(m_values, key);
    if (!m_values.contains(spelling))
        return std::nullopt;
    m_unread.removeOne(spelling);
    // Text with a comma reads as a list.
    const QVariant &value = m_values[spelling];
    return value.typeId() == QMetaType::QStringList ? value.toStringList().join(", ") : value.toString();
}

void SettingsFile::reject(const QString &key)
{
    m_rejected.append(spellingIn(m_values, key));
}

tl::expected<void, QString> SettingsFile::write(const QVariantMap &changes)
{
    if (!m_isWritable)
        return {};
    const QString failure =
        tr("Your settings could not be saved in %1. They last until you quit.").arg(displayPath(m_path));
    const bool cleans = !m_rejected.isEmpty() && !isNewer();
    for (const QString &key : cleans ? m_rejected : QStringList())
        m_values.remove(key);
    for (const auto &[key, value] : changes.asKeyValueRange())
        m_values[spellingIn(m_values, key)] = value;
    if (!isNewer())
        m_values[spellingIn(m_values, "version")] = currentVersion;
    if ((cleans || m_isDamaged || m_needsRewriting) && QFile::exists(m_path)) {
        QFile::remove(m_path + ".old");
        if (!QFile::rename(m_path, m_path + ".old"))
            return tl::unexpected(failure);
    }
    m_isDamaged = m_needsRewriting = false;
    if (cleans)
        m_rejected.clear();

    const std::optional<QByteArray> content = formatted(m_values, m_path);
    if (!content || !saveFile(m_path, *content))
        return tl::unexpected(failure);
    return {};
}

QStringList SettingsFile::problems() const
{
    QStringList sentences;
    if (m_isDamaged)
        sentences.append(
            tr("settings.ini is damaged. What could be read is kept; the rest is at its default."));
    if (isNewer())
        sentences.append(
            tr("settings.ini is from a newer SudoDuel. What this one does not know is left in it."));
    if (!m_rejected.isEmpty())
        sentences.append(tr("%n value(s) in settings.ini cannot be used, so the default applies: %1.",
                            nullptr, static_cast<int>(m_rejected.size()))
                             .arg(listOf(m_rejected)));
    if (!m_unread.isEmpty() && !isNewer())
        sentences.append(tr("%n setting(s) in settings.ini not known, and left alone: %1.", nullptr,
                            static_cast<int>(m_unread.size()))
                             .arg(listOf(m_unread)));
    return sentences;
}

} // namespace sudoduel
