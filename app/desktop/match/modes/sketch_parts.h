#pragma once

#include "app/desktop/kit/look/painting.h"

namespace sudoduel {

/// A box of a Sudoku, which gives its cells by position.
struct SketchBox
{
    QRectF frame;

    QRectF cell(int position) const
    {
        const double side = frame.width() / 3;
        const int row = position / 3;
        return {frame.left() + position % 3 * side, frame.top() + row * side, side, side};
    }
};

SketchBox paintMiniature(QPainter &painter, QPointF centre, double side, const QColor &colour);
void paintSketchText(QPainter &painter, const QRectF &area, const QString &text, const QColor &colour);

} // namespace sudoduel
