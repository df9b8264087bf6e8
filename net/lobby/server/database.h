#pragma once

#include <QSqlDatabase>
#include <QVariantList>

#include <functional>

namespace sudoduel {

/// One SQLite file. Values reach SQL only as bound parameters.
class Database
{
public:
    using Rows = QList<QVariantList>;

    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// A statement that fails gives no rows, and sets error() if that is not set.
    Rows run(const QString &sql, const QVariantList &values = {});
    /// The first column of the first row.
    QVariant value(const QString &sql, const QVariantList &values = {})
    {
        return run(sql, values).value(0).value(0);
    }

    /// All of `work` is on the disk when this returns true, and none of it otherwise.
    [[nodiscard]] bool transact(const std::function<void()> &work);

    /// The first failure since the last transaction began; null if there was none.
    const QString &error() const { return m_error; }

private:
    QString m_connection;
    QSqlDatabase m_database;
    QString m_error;
};

} // namespace sudoduel
