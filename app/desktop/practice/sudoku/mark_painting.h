#pragma once

#include "app/desktop/kit/widgets/board_geometry.h"
#include "core/practice/sheet.h"

class QColor;
class QPainter;

// Where a player's marks lie in a cell, and how they and the drawing on them look.

namespace sudoduel {

/// Of a digit that is both a centre and a corner mark, it is the centre's. The mark must show.
QRectF markRect(const QRectF &cell, const CellNotes &notes, Digit digit);
/// The nearest mark, unless the point is well away from all.
std::optional<Digit> markAt(const QRectF &cell, const CellNotes &notes, QPointF point);

struct MarkLook
{
    /// It stands on a disc, as its entries do.
    std::optional<Digit> lit;
    /// By Digit::index().
    std::array<Tint, Digit::count> tints{};
    bool isOnBrightShade = false;
};

void paintMarks(QPainter &painter, const QRectF &cell, const CellNotes &notes, const MarkLook &look);
/// Solid if strong, and dashed if weak. Both ends must show.
void paintMarkLink(QPainter &painter, const BoardGeometry &board, const Sheet &sheet, const MarkLink &link);
/// Around a mark's rectangle.
void paintMarkRing(QPainter &painter, const QRectF &mark, const QColor &colour);

} // namespace sudoduel
