#include "app/desktop/match/modes/sketch_parts.h"

namespace sudoduel {

SketchBox paintMiniature(QPainter &painter, QPointF centre, double side, const QColor &colour)
{
    const SketchBox box{squareAt(centre, side)};
    paintBox(painter, box.frame, 2, faded(colour, 0.08), chalkPen(colour, 2.2));
    painter.setPen(chalkPen(faded(colour, 0.5), 1));
    for (const int position : {4, 8}) {
        const QPointF corner = box.cell(position).topLeft();
        painter.drawLine(QLineF(corner.x(), box.frame.top(), corner.x(), box.frame.bottom()));
        painter.drawLine(QLineF(box.frame.left(), corner.y(), box.frame.right(), corner.y()));
    }
    return box;
}

void paintSketchText(QPainter &painter, const QRectF &area, const QString &text, const QColor &colour)
{
    paintLine(painter, area, text, textFont(0.7 * area.height()), colour);
}

} // namespace sudoduel
