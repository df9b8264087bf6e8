#include "app/desktop/practice/binary/binary_geometry.h"

#include "app/desktop/kit/look/painting.h"

#include <cmath>

namespace sudoduel {
namespace {

// In cells.
constexpr double headDepth = 0.9;
constexpr double footDepth = 0.55;
constexpr double borderDepth = 0.1;

QPointF directionOf(Line line)
{
    return line.kind == Line::Kind::Row ? QPointF(1, 0) : QPointF(0, 1);
}

} // namespace

BinaryGeometry::BinaryGeometry(const QRectF &area, const BinaryPuzzle &puzzle)
    : m_side(sideOf(puzzle))
{
    const double before = kindOf(puzzle) == PuzzleKind::Aquarium ? headDepth : borderDepth;
    const double cells = before + m_side + footDepth;
    const double size = std::max(1.0, std::floor(std::min(area.width(), area.height()) / cells));
    const QPointF corner = area.center() + QPointF(1, 1) * (before - cells / 2) * size;
    m_frame = {corner.toPoint(), QSizeF(1, 1) * m_side * size};
}

QRectF BinaryGeometry::rectOf(Spot spot) const
{
    return {m_frame.topLeft() + QPointF(spot.column(), spot.row()) * cellSize(),
            QSizeF(cellSize(), cellSize())};
}

QRectF BinaryGeometry::headOf(Line line) const
{
    return squareAt(rectOf(line.spot(0)).center() - directionOf(line) * cellSize() * (0.52 + headDepth / 2),
                    cellSize() * 0.76);
}

QRectF BinaryGeometry::footOf(Line line) const
{
    return squareAt(rectOf(line.spot(m_side - 1)).center()
                        + directionOf(line) * cellSize() * (0.55 + footDepth / 2),
                    cellSize());
}

std::optional<Spot> BinaryGeometry::spotAt(QPointF point) const
{
    if (!m_frame.contains(point))
        return std::nullopt;
    const QPointF offset = (point - m_frame.topLeft()) / cellSize();
    return Spot(std::min(m_side - 1, static_cast<int>(offset.y())),
                std::min(m_side - 1, static_cast<int>(offset.x())));
}

} // namespace sudoduel
