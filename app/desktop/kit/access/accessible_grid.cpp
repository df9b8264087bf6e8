#include "app/desktop/kit/access/accessible_grid.h"

#include "app/desktop/kit/access/accessible_cell.h"
#include "app/desktop/kit/access/announcement.h"

namespace sudoduel {

AccessibleGrid::AccessibleGrid(GridWidget &grid)
    : QAccessibleWidget(&grid, QAccessible::Table)
{}

AccessibleGrid::~AccessibleGrid()
{
    for (const auto &[place, id] : m_children)
        QAccessible::deleteAccessibleInterface(id);
}

GridWidget *AccessibleGrid::grid() const
{
    return qobject_cast<GridWidget *>(object());
}

bool AccessibleGrid::contains(GridPlace place) const
{
    const int first = grid() && grid()->hasHeaders() ? GridPlace::header : 0;
    return place.row >= first && place.row < rowCount() && place.column >= first
           && place.column < columnCount() && place != GridPlace{GridPlace::header, GridPlace::header};
}

AccessibleCell *AccessibleGrid::childFor(GridPlace place) const
{
    if (!contains(place))
        return nullptr;
    if (!m_children.contains(place))
        m_children[place] = QAccessible::registerAccessibleInterface(new AccessibleCell(*this, place));
    return static_cast<AccessibleCell *>(QAccessible::accessibleInterface(m_children[place]));
}

void AccessibleGrid::reportChanges()
{
    const std::optional<GridPlace> cursor = grid()->cursorPlace();
    bool cursorTextChanged = false;
    // Readers keep the names that they have fetched, so every child that exists must report.
    for (const auto &[place, id] : m_children) {
        if (AccessibleCell *cell = childFor(place)) {
            cell->reportSelection();
            const bool changed = cell->reportText();
            cursorTextChanged = cursorTextChanged || (changed && place == cursor);
        }
    }

    const bool moved = std::exchange(m_reportedCursor, cursor) != cursor;
    if (moved || cursorTextChanged)
        retractAnnouncements(*grid());
    if (moved)
        reportFocus();
    else if (cursorTextChanged)
        announce(*grid(), textAt(*cursor)); // Orca does not speak a table cell's new name.
}

void AccessibleGrid::reportFocus()
{
    if (QAccessibleInterface *cell = focusChild()) {
        m_reportedCursor = grid()->cursorPlace();
        QAccessibleEvent event(cell, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

void *AccessibleGrid::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableInterface)
        return static_cast<QAccessibleTableInterface *>(this);
    return QAccessibleWidget::interface_cast(type);
}

int AccessibleGrid::childCount() const
{
    const int headers = grid() && grid()->hasHeaders() ? rowCount() + columnCount() : 0;
    return rowCount() * columnCount() + headers;
}

GridPlace AccessibleGrid::placeOfChild(int index) const
{
    const int header = index - rowCount() * columnCount();
    if (header < 0)
        return {index / columnCount(), index % columnCount()};
    if (header < rowCount())
        return {header, GridPlace::header};
    return {GridPlace::header, header - rowCount()};
}

QAccessibleInterface *AccessibleGrid::child(int index) const
{
    return index >= 0 && index < childCount() ? childFor(placeOfChild(index)) : nullptr;
}

int AccessibleGrid::indexOfChild(const QAccessibleInterface *child) const
{
    const auto *cell = dynamic_cast<const AccessibleCell *>(child);
    if (!cell || cell->parent() != this || !cell->isValid())
        return -1;
    const GridPlace place = cell->place();
    if (!place.isHeader())
        return place.row * columnCount() + place.column;
    return rowCount() * columnCount()
           + (place.column == GridPlace::header ? place.row : rowCount() + place.column);
}

QAccessibleInterface *AccessibleGrid::childAt(int x, int y) const
{
    for (int index = 0; index < childCount(); ++index) {
        if (child(index)->rect().contains(x, y))
            return child(index);
    }
    return nullptr;
}

QAccessibleInterface *AccessibleGrid::focusChild() const
{
    const std::optional<GridPlace> cursor =
        grid() && grid()->hasFocus() ? grid()->cursorPlace() : std::nullopt;
    return cursor ? childFor(*cursor) : nullptr;
}

int AccessibleGrid::rowCount() const
{
    return grid() ? grid()->rowCount() : 0;
}

int AccessibleGrid::columnCount() const
{
    return grid() ? grid()->columnCount() : 0;
}

QAccessibleInterface *AccessibleGrid::cellAt(int row, int column) const
{
    const GridPlace place{row, column};
    return place.isHeader() ? nullptr : childFor(place);
}

QString AccessibleGrid::textAt(GridPlace place) const
{
    return contains(place) ? grid()->textAt(place) : QString();
}

QString AccessibleGrid::rowDescription(int row) const
{
    return textAt({row, GridPlace::header});
}

QString AccessibleGrid::columnDescription(int column) const
{
    return textAt({GridPlace::header, column});
}

QList<QAccessibleInterface *> AccessibleGrid::selectedCells() const
{
    QList<QAccessibleInterface *> cells;
    for (int index = 0; index < rowCount() * columnCount(); ++index) {
        if (grid()->isSelected(placeOfChild(index)))
            cells.append(child(index));
    }
    return cells;
}

int AccessibleGrid::selectedCellCount() const
{
    return static_cast<int>(selectedCells().size());
}

} // namespace sudoduel
