#pragma once

#include <QPainterPath>

namespace sudoduel {

/// A line drawing on a grid of 24 by 24.
class Sketch : public QPainterPath
{
public:
    Sketch &line(std::initializer_list<QPointF> points)
    {
        addPolygon(QPolygonF(QList(points)));
        return *this;
    }

    Sketch &curve(QPointF from, QPointF control, QPointF to)
    {
        moveTo(from);
        quadTo(control, to);
        return *this;
    }

    Sketch &arc(const QRectF &circle, double startDegrees, double sweepDegrees)
    {
        arcMoveTo(circle, startDegrees);
        arcTo(circle, startDegrees, sweepDegrees);
        return *this;
    }

    Sketch &box(const QRectF &rect)
    {
        addRoundedRect(rect, 1.5, 1.5);
        return *this;
    }
};

} // namespace sudoduel
