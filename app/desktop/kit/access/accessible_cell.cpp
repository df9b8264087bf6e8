#include "app/desktop/kit/access/accessible_cell.h"

#include "app/desktop/kit/access/accessible_grid.h"

namespace sudoduel {

AccessibleCell::AccessibleCell(const AccessibleGrid &table, GridPlace place)
    : m_table(table)
    , m_place(place)
    , m_reportedText(grid().textAt(place))
    , m_reportedSelected(grid().isSelected(place))
{}

GridWidget &AccessibleCell::grid() const
{
    return *m_table.grid();
}

bool AccessibleCell::reportText()
{
    const QString current = grid().textAt(m_place);
    if (std::exchange(m_reportedText, current) == current)
        return false;
    QAccessibleEvent event(this, QAccessible::NameChanged);
    QAccessible::updateAccessibility(&event);
    return true;
}

void AccessibleCell::reportSelection()
{
    const bool selected = isSelected();
    if (std::exchange(m_reportedSelected, selected) == selected)
        return;
    QAccessibleEvent event(this, selected ? QAccessible::SelectionAdd : QAccessible::SelectionRemove);
    QAccessible::updateAccessibility(&event);
}

void *AccessibleCell::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableCellInterface && !m_place.isHeader())
        return static_cast<QAccessibleTableCellInterface *>(this);
    if (type == QAccessible::ActionInterface)
        return static_cast<QAccessibleActionInterface *>(this);
    return nullptr;
}

bool AccessibleCell::isValid() const
{
    return m_table.contains(m_place);
}

QWindow *AccessibleCell::window() const
{
    return isValid() ? m_table.window() : nullptr;
}

QAccessibleInterface *AccessibleCell::parent() const
{
    return QAccessible::queryAccessibleInterface(m_table.grid());
}

QAccessible::Role AccessibleCell::role() const
{
    if (!m_place.isHeader())
        return QAccessible::Cell;
    return m_place.column == GridPlace::header ? QAccessible::RowHeader : QAccessible::ColumnHeader;
}

QAccessible::State AccessibleCell::state() const
{
    QAccessible::State state;
    state.invalid = !isValid();
    if (state.invalid)
        return state;
    state.invisible = !grid().isVisible() || (m_place.isHeader() && grid().textAt(m_place).isEmpty());
    state.disabled = !grid().isEnabled();
    state.focusable = isSelectable();
    state.selectable = isSelectable();
    state.focused = grid().hasFocus() && grid().cursorPlace() == m_place;
    state.selected = isSelected();
    return state;
}

QRect AccessibleCell::rect() const
{
    return isValid() ? grid().rectAt(m_place).toRect().translated(grid().mapToGlobal(QPoint())) : QRect();
}

QString AccessibleCell::text(QAccessible::Text kind) const
{
    if (kind != QAccessible::Name || !isValid())
        return {};
    if (m_place.isHeader())
        return grid().textAt(m_place);
    //: Spoken. %1 is what a cell holds; it comes first, so that a player can move on without waiting.
    return tr("%1, row %2, column %3")
        .arg(grid().textAt(m_place), QString::number(m_place.row + 1), QString::number(m_place.column + 1));
}

bool AccessibleCell::isSelectable() const
{
    return isValid() && grid().cursorPlace().has_value();
}

bool AccessibleCell::isSelected() const
{
    return isValid() && grid().isSelected(m_place);
}

QList<QAccessibleInterface *> AccessibleCell::headerAt(GridPlace place) const
{
    if (!m_table.contains(place) || grid().textAt(place).isEmpty())
        return {};
    return {m_table.childFor(place)};
}

QList<QAccessibleInterface *> AccessibleCell::rowHeaderCells() const
{
    return headerAt({m_place.row, GridPlace::header});
}

QList<QAccessibleInterface *> AccessibleCell::columnHeaderCells() const
{
    return headerAt({GridPlace::header, m_place.column});
}

QStringList AccessibleCell::actionNames() const
{
    return isSelectable() ? QStringList{setFocusAction()} : QStringList();
}

void AccessibleCell::doAction(const QString &name)
{
    if (!actionNames().contains(name))
        return;
    grid().selectPlace(m_place);
    grid().setFocus();
}

} // namespace sudoduel
