#pragma once

#include "app/desktop/kit/widgets/list_view.h"

#include <QStandardItemModel>

namespace sudoduel {

/// A short list of rows of text that can change under the user's cursor.
class Table : public ListView
{
    Q_OBJECT

public:
    /// `name` is for screen readers. With no headings, no header is shown.
    Table(const QString &name, const QList<int> &columnShares, const QStringList &headings = {});

    void setRows(const QList<QStringList> &rows, const QString &emptyText);
    void highlightRow(int row);

signals:
    /// By a click or Enter.
    void chosen(int row);

private:
    QStandardItemModel m_model;
};

} // namespace sudoduel
