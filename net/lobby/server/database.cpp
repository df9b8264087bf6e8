#include "net/lobby/server/database.h"

#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace sudoduel {

Database::Database(const QString &path)
    : m_connection(QUuid::createUuid().toString())
    , m_database(QSqlDatabase::addDatabase("QSQLITE", m_connection))
{
    m_database.setDatabaseName(path);
    if (!m_database.open())
        m_error = m_database.lastError().text();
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
    if (query.lastError().isValid() && m_error.isNull())
        m_error = query.lastError().text();
    return rows;
}

bool Database::transact(const std::function<void()> &work)
{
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

} // namespace sudoduel
