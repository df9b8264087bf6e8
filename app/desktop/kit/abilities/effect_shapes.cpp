#include "app/desktop/kit/abilities/effect_shapes.h"

#include "app/desktop/kit/widgets/animator.h"

#include <QPainterPath>

#include <cmath>

namespace sudoduel {

void paintSparks(QPainter &painter, QPointF centre, double reach, const QColor &colour, double progress)
{
    painter.setPen(
        chalkPen(faded(colour, fadingOut(progress, 0.6)), std::min(reach * 0.07, 2 + reach * 0.015)));
    for (int spark = 0; spark < 12; ++spark) {
        const QPointF direction(std::cos(fullTurn * spark / 12), std::sin(fullTurn * spark / 12));
        painter.drawLine(centre + direction * reach * (0.45 + 0.55 * progress),
                         centre + direction * reach * (0.55 + 0.45 * easedOut(progress)));
    }
}

void paintEyelids(QPainter &painter, const QRectF &frame, double openness, const QColor &rim)
{
    const QPointF left(frame.left() - frame.width() * 0.2 * openness, frame.center().y());
    const QPointF right(frame.right() + frame.width() * 0.2 * openness, frame.center().y());
    const QPointF bulge(0, frame.height() * 2.2 * openness);
    QPainterPath eye(left);
    eye.quadTo(frame.center() - bulge, right);
    eye.quadTo(frame.center() + bulge, left);
    QPainterPath lids = eye;
    lids.addRect(frame);
    const PainterScope scope(painter);
    painter.setClipRect(frame, Qt::IntersectClip);
    painter.fillPath(lids, faded(theme().plate, 0.9));
    painter.strokePath(eye, chalkPen(rim, frame.width() * 0.008));
}

void paintHalo(QPainter &painter, const BoardGeometry &board, const QColor &colour, double distance,
               Qt::PenStyle style)
{
    const double size = board.cellSize();
    QPen pen = chalkPen(colour, size * 0.055);
    pen.setStyle(style);
    paintOutline(painter, inset(board.frame(), -std::round(size * distance)), size * (0.1 + distance), pen);
}

} // namespace sudoduel
