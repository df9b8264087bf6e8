#pragma once

#include "core/puzzle/unit.h"

#include <QRectF>

#include <optional>

namespace sudoduel {

/// Where a cell is shown on a board that has turned clockwise so many times; negative turns undo it.
Cell turned(Cell cell, int quarterTurns);

/// Where a board's cells lie in a widget.
class BoardGeometry
{
public:
    /// The largest board that fits in `area`, with cells of whole pixels, so that lines are sharp.
    explicit BoardGeometry(const QRectF &area, int quarterTurns = 0);

    QRectF frame() const { return m_frame; }
    double cellSize() const { return m_frame.width() / 9; }
    QRectF rectOf(Cell cell) const;
    QRectF rectOf(Unit unit) const { return rectOf(unit.cell(0)).united(rectOf(unit.cell(8))); }
    std::optional<Cell> cellAt(QPointF point) const;

private:
    QRectF m_frame;
    int m_quarterTurns;
};

} // namespace sudoduel
