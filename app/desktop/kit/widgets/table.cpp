#include "app/desktop/kit/widgets/table.h"

#include "app/desktop/kit/look/theme.h"

namespace sudoduel {

Table::Table(const QString &name, const QList<int> &columnShares, const QStringList &headings)
    : ListView({})
    , m_model(0, static_cast<int>(columnShares.size()))
{
    m_model.setHorizontalHeaderLabels(headings);
    setAccessibleName(name);
    setModel(&m_model);
    setHeaderHidden(headings.isEmpty());
    setColumnShares(columnShares);
    setUniformRowHeights(true);
    connect(this, &Table::activated, this, [this](const QModelIndex &index) { emit chosen(index.row()); });
}

void Table::setRows(const QList<QStringList> &rows, const QString &emptyText)
{
    setEmptyText(emptyText);
    m_model.setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column)
            m_model.setData(m_model.index(row, column), rows[row][column]);
    }
}

void Table::highlightRow(int row)
{
    for (int column = 0; column < m_model.columnCount(); ++column)
        m_model.setData(m_model.index(row, column), theme().cursor, Qt::ForegroundRole);
}

} // namespace sudoduel
