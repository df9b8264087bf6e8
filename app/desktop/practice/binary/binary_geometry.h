#pragma once

#include "core/binary/puzzle.h"

#include <QRectF>

namespace sudoduel {

/// Where a binary puzzle's cells, totals and line numbers lie in an area.
class BinaryGeometry
{
public:
    /// As large as fits, with cells of whole pixels.
    BinaryGeometry(const QRectF &area, const BinaryPuzzle &puzzle);

    QRectF frame() const { return m_frame; }
    double cellSize() const { return m_frame.width() / m_side; }
    QRectF rectOf(Spot spot) const;
    /// Before the line, where an Aquarium has its total.
    QRectF headOf(Line line) const;
    /// After the line, where its number goes.
    QRectF footOf(Line line) const;
    std::optional<Spot> spotAt(QPointF point) const;

private:
    int m_side;
    QRectF m_frame;
};

} // namespace sudoduel
