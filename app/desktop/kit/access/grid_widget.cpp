#include "app/desktop/kit/access/grid_widget.h"

#include "app/desktop/kit/access/accessible_grid.h"
#include "app/desktop/kit/access/assistance.h"

namespace sudoduel {
namespace {

QAccessibleInterface *createGrid(const QString &, QObject *object)
{
    auto *grid = qobject_cast<GridWidget *>(object);
    return grid ? new AccessibleGrid(*grid) : nullptr;
}

AccessibleGrid *accessibleOf(GridWidget &grid)
{
    return dynamic_cast<AccessibleGrid *>(QAccessible::queryAccessibleInterface(&grid));
}

} // namespace

GridWidget::GridWidget(QWidget *parent)
    : QWidget(parent)
{
    // Qt ignores a factory that it already has.
    QAccessible::installFactory(createGrid);
}

void GridWidget::reportChanges()
{
    if (AccessibleGrid *accessible = isAssisted() ? accessibleOf(*this) : nullptr)
        accessible->reportChanges();
}

void GridWidget::focusInEvent(QFocusEvent *event)
{
    QWidget::focusInEvent(event);
    if (!isAssisted())
        return;
    // Queued, because Qt is about to report that the focus is on the whole table.
    const auto report = [this] {
        if (AccessibleGrid *accessible = accessibleOf(*this))
            accessible->reportFocus();
    };
    QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
}

} // namespace sudoduel
