#include "app/desktop/kit/widgets/board_geometry.h"

#include <cmath>

namespace sudoduel {

Cell turned(Cell cell, int quarterTurns)
{
    for (int turn = 0; turn < (quarterTurns % 4 + 4) % 4; ++turn)
        cell = Cell(cell.column(), 8 - cell.row());
    return cell;
}

BoardGeometry::BoardGeometry(const QRectF &area, int quarterTurns)
    : m_quarterTurns(quarterTurns)
{
    const double side = 9 * std::max(1.0, std::floor(std::min(area.width(), area.height()) / 9));
    m_frame = {std::round(area.center().x() - side / 2), std::round(area.center().y() - side / 2), side,
               side};
}

QRectF BoardGeometry::rectOf(Cell cell) const
{
    const Cell shown = turned(cell, m_quarterTurns);
    return {m_frame.topLeft() + QPointF(shown.column(), shown.row()) * cellSize(),
            QSizeF(cellSize(), cellSize())};
}

std::optional<Cell> BoardGeometry::cellAt(QPointF point) const
{
    if (!m_frame.contains(point))
        return std::nullopt;
    const QPointF offset = (point - m_frame.topLeft()) / cellSize();
    return turned({std::min(8, static_cast<int>(offset.y())), std::min(8, static_cast<int>(offset.x()))},
                  -m_quarterTurns);
}

} // namespace sudoduel
