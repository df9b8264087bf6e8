#include "app/files/data_folder.h"

#include "app/files/replay_file.h"
#include "app/files/text/text_file.h"
#include "net/file_lock.h"
#include "net/graphemes.h"
#include "net/text_encoding.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

namespace sudoduel {
namespace {

QString folderOrDefault(const QString &path)
{
    if (!path.isEmpty())
        return QDir(path).absolutePath();
    if (const QFileInfo carried(QCoreApplication::applicationDirPath() + "/sudoduel-data"); carried.isDir())
        return carried.filePath();
    // Not AppDataLocation, which would give each of our programs a folder of its own.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sudoduel";
}

/// Letters and digits only, which every file system takes, in at most `bytes` bytes of UTF-8.
QString nameInFileName(const QString &name, qsizetype bytes)
{
    static const QRegularExpression unsafe(R"((?:[^\p{L}\p{N}\p{M}]\p{M}*)+)");
    QString part =
        cutBetweenGraphemes(name.normalized(QString::NormalizationForm_C), 12).replace(unsafe, "-");
    while (part.toUtf8().size() > bytes)
        part = cutBetweenGraphemes(part, part.size() - 1);
    return part;
}

/// It starts with the time, so it is never a name that Windows reserves.
QString fileNameFor(const Setup &setup)
{
    // With the time and the ending, this stays within the 143 bytes of an encrypted home folder.
    constexpr qsizetype bytesForNames = 100;
    QStringList names;
    const auto named = std::span(setup.seats).first(std::min<std::size_t>(setup.seats.size(), mostSeats));
    for (const SeatSetup &seat : named)
        names.append(nameInFileName(QString::fromStdString(seat.name), bytesForNames / std::ssize(named)));
    return QDateTime::currentDateTime().toString("yyyy-MM-dd_HH-mm-ss_") + names.join(u'_');
}

/// Whether renaming a new file over it would fail, or destroy it, or leave its reader with nothing.
bool isStream(const QString &path)
{
    static const QRegularExpression descriptor(R"(^/(dev/(stdout|stderr|fd/\d+)|proc/\w+/fd/\d+)$)");
    const QFileInfo file(path);
    return path.contains(descriptor) || (file.exists() && !file.isFile() && !file.isDir());
}

tl::expected<void, QString> writeStream(const QString &path, const QByteArray &content)
{
    QFile stream(path);
    // Standard output may be a socket, which cannot be opened again by its name.
    const bool isOpen =
        path == "/dev/stdout" ? stream.open(stdout, QIODevice::WriteOnly) : stream.open(QIODevice::Append);
    if (isOpen && stream.write(content) == content.size() && stream.flush())
        return {};
    return cannotSave(path, stream.errorString());
}

/// A virus scanner, or another copy of the game, holds a file for a moment.
bool isLetGoSoon(const QString &path)
{
    constexpr unsigned long pauseMs = 20;
    constexpr int pauses = 25;
    for (int pause = 0; pause < pauses; ++pause) {
        if (!isHeldOpen(path))
            return true;
        QThread::msleep(pauseMs);
    }
    return false;
}

} // namespace

tl::unexpected<QString> cannotSave(const QString &path, const QString &reason)
{
    return tl::unexpected(DataFolder::tr("%1 could not be saved: %2.").arg(displayPath(path), reason));
}

DataFolder::DataFolder(const QString &path)
    : m_folder(folderOrDefault(path))
    , m_lock(pathOf("lock"))
{
    m_folder.mkpath(".");
    const LockOutcome outcome = takeLock(m_lock);
    m_borrowed = outcome == LockOutcome::InUse;
    m_isWritable = outcome != LockOutcome::Unwritable;
}

QString DataFolder::warning() const
{
    if (m_borrowed)
        return tr("Another SudoDuel is running. This one keeps replays and practice games, but no settings, "
                  "rating or best scores, and cannot rejoin a match after a crash.");
    if (m_isWritable)
        return {};
    return tr("%1 cannot be written, so what you play and change may not be kept. Is it read-only, or the "
              "disk full?")
        .arg(displayPath(m_folder.path()));
}

tl::expected<QString, QString> DataFolder::saveReplay(const Replay &replay) const
{
    m_folder.mkpath("replays");
    const QString stem = pathOf("replays/" + fileNameFor(replay.setup));
    for (int copy = 1;; ++copy) {
        // Claimed by creating it, because both players of a match may share this folder.
        QFile claim(stem + (copy == 1 ? QString() : "_" + QString::number(copy)) + ".sudoduel");
        if (!claim.open(QIODevice::NewOnly | QIODevice::WriteOnly)) {
            if (claim.exists())
                continue;
            return cannotSave(claim.fileName(), claim.errorString());
        }
        const QByteArray content = formatReplay(replay);
        if (claim.write(content) == content.size() && claim.flush())
            return claim.fileName();
        const auto failure = cannotSave(claim.fileName(), claim.errorString());
        claim.remove();
        return failure;
    }
}

QString lobbyDatabaseIn(const QString &folder)
{
    return QDir(folderOrDefault(folder)).filePath("lobby.sqlite");
}

tl::expected<void, QString> appendLine(const QString &path, const QByteArray &line)
{
    QFile file(path);
    if (file.open(QIODevice::ReadOnly | QIODevice::Append | QIODevice::Unbuffered) && file.seek(0)) {
        const QByteArray bytes = encodeToFollow(file.read(4), u'\n' + QString::fromUtf8(line));
        if (file.seek(file.size()) && file.write(bytes) == bytes.size())
            return {};
    }
    return cannotSave(path, file.errorString());
}

tl::expected<void, QString> saveFile(const QString &path, const QByteArray &content, Readers readers)
{
    if (hasReservedName(path))
        return cannotSave(path, DataFolder::tr("Windows keeps that name for a device, so choose another"));
    if (isStream(path))
        return writeStream(path, content);
    QFileInfo(path).dir().mkpath(".");
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly);
    if (opened && readers == Readers::OwnerOnly)
        keepPrivate(file);
    if (!opened || file.write(content) != content.size())
        return cannotSave(path, file.errorString());
    if (!isLetGoSoon(path))
        return cannotSave(path, DataFolder::tr("another program has it open, so close it there"));
    if (!file.commit())
        return cannotSave(path, file.errorString());
    return {};
}

} // namespace sudoduel
