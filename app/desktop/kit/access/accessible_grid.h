#pragma once

#include "app/desktop/kit/access/grid_widget.h"

#include <QAccessibleWidget>

#include <map>

namespace sudoduel {

class AccessibleCell;

/// A GridWidget as a table. Its children are the cells in reading order, then the rows' headers, then
/// the columns'; each is made when it is first asked for.
class AccessibleGrid : public QAccessibleWidget, public QAccessibleTableInterface
{
public:
    explicit AccessibleGrid(GridWidget &grid);
    ~AccessibleGrid() override;
    Q_DISABLE_COPY_MOVE(AccessibleGrid)

    /// Null once the widget is being destroyed.
    GridWidget *grid() const;
    bool contains(GridPlace place) const;
    /// Null if there is no such place.
    AccessibleCell *childFor(GridPlace place) const;

    void reportChanges();
    /// Says which cell has the focus, if the widget has it.
    void reportFocus();

    void *interface_cast(QAccessible::InterfaceType type) override;
    int childCount() const override;
    QAccessibleInterface *child(int index) const override;
    int indexOfChild(const QAccessibleInterface *child) const override;
    QAccessibleInterface *childAt(int x, int y) const override;
    QAccessibleInterface *focusChild() const override;

    int rowCount() const override;
    int columnCount() const override;
    QAccessibleInterface *cellAt(int row, int column) const override;
    QAccessibleInterface *caption() const override { return nullptr; }
    QAccessibleInterface *summary() const override { return nullptr; }
    QString rowDescription(int row) const override;
    QString columnDescription(int column) const override;
    QList<QAccessibleInterface *> selectedCells() const override;
    int selectedCellCount() const override;

    // Boards select cells, never lines as such.
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    bool isRowSelected(int) const override { return false; }
    bool isColumnSelected(int) const override { return false; }
    bool selectRow(int) override { return false; }
    bool selectColumn(int) override { return false; }
    bool unselectRow(int) override { return false; }
    bool unselectColumn(int) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent *) override {}

private:
    GridPlace placeOfChild(int index) const;
    QString textAt(GridPlace place) const;

    /// Qt's cache owns the children, and finds them by these ids.
    mutable std::map<GridPlace, QAccessible::Id> m_children;
    std::optional<GridPlace> m_reportedCursor;
};

} // namespace sudoduel
