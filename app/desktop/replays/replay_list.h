#pragma once

#include <QAbstractTableModel>

#include <optional>
#include <vector>

namespace sudoduel {

struct Replay;

/// Every file in a folder of replays, the newest first: when, who and the result. A file is read only
/// when a view first asks for its row, and one that cannot be read is listed by its name.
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

private:
    struct Summary
    {
        QStringList columns;
        bool readable = true;
    };

    struct Entry
    {
        QString path;
        /// The time as text that sorts by it, which is far quicker to make than a QDateTime.
        QString stamp;
        mutable std::optional<Summary> summary;
    };

    static Summary summarise(const Entry &entry);

    std::vector<Entry> m_entries;
};

} // namespace sudoduel
