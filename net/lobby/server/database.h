#pragma once

#include "core/vocabulary.h"

#include <QSqlDatabase>
#include <QVariantList>

#include <functional>
#include <optional>

class QSqlError;

namespace sudoduel {

/// One SQLite file. Values reach SQL only as bound parameters.
class Database
{
public:
    using Rows = QList<QVariantList>;

    enum class Cause : std::uint8_t {
        /// Another program holds the file.
        Locked,
        /// The file or its folder is read-only, or the disk is full or failing.
        Unwritable,
        /// The file is not what the statement expected.
        Content,
    };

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

    /// Whether a transaction could write now. Changes nothing.
    [[nodiscard]] bool canWrite();
    /// How long a statement waits for another program's lock before it fails.
    void setPatience(Millis time);
    /// From now on, other programs can read without holding up a transaction. If one is reading already,
    /// this takes effect at the first transaction after it has finished.
    void allowReaders();
    /// The bytes of a database file that holds all that has been committed. Not within a transaction.
    std::optional<QByteArray> snapshot();

    /// The first failure since the last transaction began; null if there was none.
    const QString &error() const { return m_error; }
    /// Of error().
    Cause cause() const { return m_cause; }

private:
    void fail(const QString &error, Cause cause);
    void fail(const QSqlError &error);

    QString m_connection;
    QSqlDatabase m_database;
    QString m_error;
    Cause m_cause = Cause::Content;
    bool m_awaitsLog = false;
};

} // namespace sudoduel
