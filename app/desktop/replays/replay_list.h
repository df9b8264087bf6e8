#pragma once

#include "app/desktop/kit/tasks/background_task.h"

#include <QAbstractTableModel>

#include <optional>
#include <vector>

namespace sudoduel {

class Match;

/// Every file in a folder of replays, the newest first: when, who and the result. Nothing is read on this
/// thread: the list is empty until listed(), and a file is read after a view has first asked for its row.
/// One that cannot be read is listed by its name.
class ReplayList : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { When, Players, Result, ColumnCount };

    ReplayList(const QString &folder, QObject *parent);

    QString pathAt(int row) const { return m_entries[row].path; }
    /// The first row if the file is not listed.
    int rowOf(const QString &path) const;

    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void listed();
    /// Takes data()'s request out of the view's painting.
    void rowWanted(int row) const;

private:
    enum class State : std::uint8_t { Unread, Wanted, Read, Unreadable };

    struct Entry
    {
        QString path;
        /// The time as text that sorts by it, which is far quicker to make than a QDateTime.
        QString stamp;
        mutable State state = State::Unread;
        QString players;
        QString result;
    };

    static std::vector<Entry> entriesIn(const QString &folder);
    void want(int row);
    void readNext();
    void summarise(int row, const std::optional<Match> &match);

    std::vector<Entry> m_entries;
    /// The last is read first, since it is likeliest to be still in view.
    std::vector<int> m_wanted;
    bool m_isReading = false;
    BackgroundTask m_task;
};

} // namespace sudoduel
