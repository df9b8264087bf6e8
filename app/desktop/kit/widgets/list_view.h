#pragma once

#include <QTreeView>

namespace sudoduel {

/// Rows of plain text on the blackboard, with a message while there are none.
class ListView : public QTreeView
{
    Q_OBJECT

public:
    explicit ListView(const QString &emptyText);

    void setEmptyText(const QString &text);

    /// Each column's share of the width.
    void setColumnShares(const QList<int> &shares);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QString m_emptyText;
    QList<int> m_shares;
};

} // namespace sudoduel
