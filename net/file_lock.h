#pragma once

#include <QFile>
#include <QLockFile>
#include <QThread>

#include <cstdint>

#ifdef Q_OS_UNIX
#include <sys/file.h>
#endif

namespace sudoduel {

enum class LockOutcome : std::uint8_t {
    Taken,
    /// A running program has it.
    InUse,
    /// Nobody has it, but its file cannot be made.
    Unwritable,
};

/// Whether a running program has a QLockFile at this path. The system is asked, because what the file says
/// outlives a power cut, a copy to another machine and the reuse of a process id.
inline bool isLockHeld(const QString &path)
{
#ifdef Q_OS_UNIX
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && flock(file.handle(), LOCK_SH | LOCK_NB) != 0;
#else
    // The holder keeps the file open, and lets nobody else write to it.
    QFile file(path);
    return file.exists() && !file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly);
#endif
}

/// Takes a lock unless a running program has it, whatever file has been left in its place.
inline LockOutcome takeLock(QLockFile &lock)
{
    constexpr unsigned long settlingMs = 50;
    const QString path = lock.fileName();
    lock.setStaleLockTime(0);
    if (lock.tryLock())
        return LockOutcome::Taken;
    // Another program may have made the file just now, and be about to lock it.
    if (QFile::exists(path) && !isLockHeld(path))
        QThread::msleep(settlingMs);
    if (isLockHeld(path))
        return LockOutcome::InUse;
    QFile::remove(path);
    if (lock.tryLock())
        return LockOutcome::Taken;
    return isLockHeld(path) ? LockOutcome::InUse : LockOutcome::Unwritable;
}

} // namespace sudoduel
