#include "net/lobby/server/database.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QTemporaryFile>
#include <QUuid>

namespace sudoduel {
namespace {

/// SQLite's primary result codes, which are the low byte of its extended ones.
enum class SqliteCode : std::uint8_t {
    Permission = 3,
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Full = 13,
    CannotOpen = 14,
};

Database::Cause causeOf(const QSqlError &error)
{
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xff)) {
    case SqliteCode::Busy:
        return Database::Cause::Locked;
    case SqliteCode::Permission:
    case SqliteCode::ReadOnly:
    case SqliteCode::InputOutput:
    case SqliteCode::Full:
    case SqliteCode::CannotOpen:
        return Database::Cause::Unwritable;
    }
    return Database::Cause::Content;
}

} // namespace

Database::Database(const QString &path)
    : m_connection(QUuid::createUuid().toString())
    , m_database(QSqlDatabase::addDatabase("QSQLITE", m_connection))
{
    m_database.setDatabaseName(path);
    if (!m_database.open())
        fail(m_database.lastError());
}

Database::~Database()
{
    m_database = {};
    QSqlDatabase::removeDatabase(m_connection);
}

Database::Rows Database::run(const QString &sql, const QVariantList &values)
{
    if (!m_database.isOpen())
        return {};
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    Rows rows;
    if (query.prepare(sql)) {
        for (const QVariant &bound : values)
            query.addBindValue(bound);
        query.exec();
    }
    while (query.isActive() && query.next()) {
        QVariantList &row = rows.emplace_back();
        for (int column = 0, columns = query.record().count(); column < columns; ++column)
            row.append(query.value(column));
    }
    if (query.lastError().isValid())
        fail(query.lastError());
    return rows;
}

bool Database::transact(const std::function<void()> &work)
{
    if (m_awaitsLog)
        allowReaders();
    m_error.clear();
    run("BEGIN IMMEDIATE");
    if (m_error.isNull())
        work();
    if (m_error.isNull())
        run("COMMIT");
    if (!m_error.isNull())
        run("ROLLBACK");
    return m_error.isNull();
}

bool Database::canWrite()
{
    m_error.clear();
    // Beginning a transaction succeeds even on a read-only file.
    run("BEGIN IMMEDIATE");
    if (m_error.isNull())
        run("CREATE TABLE trial (value)");
    run("ROLLBACK");
    return m_error.isNull();
}

void Database::setPatience(Millis time)
{
    run(QString("PRAGMA busy_timeout = %1").arg(time.count()));
}

void Database::allowReaders()
{
    m_awaitsLog = value("PRAGMA journal_mode = WAL") != "wal";
    // Each commit is copied from the log at once, so that the main file alone is whole after a kill.
    run("PRAGMA wal_autocheckpoint = 1");
    m_error.clear();
}

std::optional<QByteArray> Database::snapshot()
{
    m_error.clear();
    QTemporaryFile copy;
    if (copy.open())
        run("VACUUM INTO ?", {copy.fileName()});
    const QByteArray bytes = copy.isOpen() ? copy.readAll() : QByteArray();
    if (copy.error() != QFile::NoError)
        fail(copy.errorString(), Cause::Unwritable);
    return m_error.isNull() ? std::optional(bytes) : std::nullopt;
}

void Database::fail(const QString &error, Cause cause)
{
    if (!m_error.isNull())
        return;
    m_error = error;
    m_cause = cause;
}

void Database::fail(const QSqlError &error)
{
    fail(error.databaseText().isEmpty() ? error.text() : error.databaseText(), causeOf(error));
}

} // namespace sudoduel
