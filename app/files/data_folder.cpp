#include "app/files/data_folder.h"

#include "app/files/replay_file.h"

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
    // Not AppDataLocation, which would give each of our programs a folder of its own.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sudoduel";
}

QString fileNameFor(const Setup &setup)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    QStringList names;
    for (const SeatSetup &seat : setup.seats)
        names.append(QString::fromStdString(seat.name).left(12).replace(unsafe, "-"));
    return QDateTime::currentDateTime().toString("yyyy-MM-dd_HH-mm-ss_") + names.join(u'_');
}

} // namespace

tl::unexpected<QString> cannotSave(const QString &path, const QString &reason)
{
    return tl::unexpected(
        DataFolder::tr("%1 could not be saved: %2.").arg(QDir::toNativeSeparators(path), reason));
}

DataFolder::DataFolder(const QString &path)
    : m_folder(folderOrDefault(path))
    , m_lock(pathOf("lock"))
{
    m_folder.mkpath(".");
    // A lock is stale only when its process is gone, however old it is.
    m_lock.setStaleLockTime(0);
    m_borrowed = !m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError;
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
    if (file.open(QIODevice::Append | QIODevice::Unbuffered) && file.write('\n' + line) == line.size() + 1)
        return {};
    return cannotSave(path, file.errorString());
}

tl::expected<void, QString> saveFile(const QString &path, const QByteArray &content, Readers readers)
{
    QFileInfo(path).dir().mkpath(".");
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly);
    if (opened && readers == Readers::OwnerOnly)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    if (!opened || file.write(content) != content.size() || !file.commit())
        return cannotSave(path, file.errorString());
    return {};
}

} // namespace sudoduel
