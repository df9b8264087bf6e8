#pragma once

#include "app/desktop/kit/access/grid_widget.h"

#include <QAccessibleInterface>
#include <QCoreApplication>

namespace sudoduel {

class AccessibleGrid;

/// One cell or header of an AccessibleGrid, which outlives it. Every answer comes fresh from the
/// widget, so nothing can be read here that the board has since hidden.
class AccessibleCell : public QAccessibleInterface,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface
{
    Q_DECLARE_TR_FUNCTIONS(AccessibleCell)

public:
    /// The place must exist.
    AccessibleCell(const AccessibleGrid &table, GridPlace place);

    GridPlace place() const { return m_place; }
    /// Sends an event if the text differs from the last time, and returns whether it does.
    bool reportText();
    void reportSelection();

    void *interface_cast(QAccessible::InterfaceType type) override;
    bool isValid() const override;
    QObject *object() const override { return nullptr; }
    QWindow *window() const override;
    QAccessibleInterface *parent() const override;
    int childCount() const override { return 0; }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QAccessible::Role role() const override;
    QAccessible::State state() const override;
    QRect rect() const override;
    QString text(QAccessible::Text kind) const override;
    void setText(QAccessible::Text, const QString &) override {}

    QAccessibleInterface *table() const override { return parent(); }
    int rowIndex() const override { return m_place.row; }
    int columnIndex() const override { return m_place.column; }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    bool isSelected() const override;
    QList<QAccessibleInterface *> rowHeaderCells() const override;
    QList<QAccessibleInterface *> columnHeaderCells() const override;

    QStringList actionNames() const override;
    void doAction(const QString &name) override;
    QStringList keyBindingsForAction(const QString &) const override { return {}; }

private:
    GridWidget &grid() const;
    bool isSelectable() const;
    QList<QAccessibleInterface *> headerAt(GridPlace place) const;

    const AccessibleGrid &m_table;
    GridPlace m_place;
    QString m_reportedText;
    bool m_reportedSelected;
};

} // namespace sudoduel
