#pragma once

#include "net/lobby/server/database.h"
#include "net/lobby/server/migrations.h"
#include "net/wire/identity.h"

#include <QCoreApplication>

#include <tl/expected.hpp>

#include <memory>

namespace sudoduel {

/// Why a lobby's database cannot be used.
struct DatabaseError
{
    /// For the user; it names the file.
    QString message;
    /// Another program holds it, so a later try may succeed.
    bool isLocked = false;
};

/// A lobby's database as a file: making it, checking it, bringing it up to date and copying it.
class DatabaseFile
{
    Q_DECLARE_TR_FUNCTIONS(DatabaseFile)

public:
    struct Opened
    {
        std::unique_ptr<Database> database;
        IdentitySeed seed;
    };

    /// Creates the file if it is missing or empty, and migrates an older one after saving it as
    /// backupPathOf(). One that is damaged, foreign, newer, locked or read-only is left as it is.
    static tl::expected<Opened, DatabaseError> open(const QString &path, const Migrations &migrations);
    /// The bytes of a backup, which a running lobby does not notice being made. They hold its secret key.
    static tl::expected<QByteArray, DatabaseError> copy(const QString &path);
    /// Runs `work` on the database as it is, beside a lobby that may be running.
    static tl::expected<void, DatabaseError> visit(const QString &path,
                                                   const std::function<void(Database &)> &work);
    /// Where a database is kept as it was at `version`, for its owner's eyes only.
    static QString backupPathOf(const QString &path, int version);

private:
    using Step = tl::expected<void, DatabaseError>;

    explicit DatabaseFile(const QString &path);

    Step check();
    tl::expected<IdentitySeed, DatabaseError> readSeed();
    Step migrate(const Migrations &migrations);
    Step backUp();

    tl::unexpected<DatabaseError> lastFailure() const;
    static tl::unexpected<DatabaseError> refusal(const QString &path, const QString &reason);
    static QString damageMessage(const QString &damage);
    static QString unwritableMessage(const QString &cause);

    QString m_path;
    std::unique_ptr<Database> m_database;
    /// 0 for a file with no tables yet.
    int m_version = 0;
};

} // namespace sudoduel
