#include "app/desktop/kit/look/icons.h"

#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/picture_cache.h"

#include <QPainterPath>

// Every drawing is on a grid of 24 by 24.

namespace sudoduel {
namespace {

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

Sketch sketchOf(Ability ability)
{
    Sketch sketch;
    switch (ability) {
    case Ability::Peek:
        return sketch.curve({2, 12}, {12, -1}, {22, 12})
            .curve({2, 12}, {12, 25}, {22, 12})
            .arc({9, 9, 6, 6}, 0, 360);
    case Ability::Rotate:
        return sketch.arc({3.5, 3.5, 17, 17}, -15, -305).line({{19.4, 2}, {19, 7}, {14, 6.6}});
    case Ability::Redact:
        sketch.line({{3, 4.5}, {21, 4.5}}).line({{3, 19.5}, {16, 19.5}}).box({3, 9, 18, 6});
        return sketch.line({{7, 15}, {10, 9}}).line({{11, 15}, {14, 9}}).line({{15, 15}, {18, 9}});
    case Ability::Shield:
        sketch.line({{4, 11}, {4, 5.5}, {12, 2.5}, {20, 5.5}, {20, 11}});
        return sketch.curve({4, 11}, {4.5, 18.5}, {12, 22}).curve({20, 11}, {19.5, 18.5}, {12, 22});
    case Ability::Double:
        sketch.line({{2, 10}, {10, 19}}).line({{10, 10}, {2, 19}}).arc({13.5, 4.5, 8, 8}, 165, -205);
        return sketch.line({{20.6, 11}, {13.5, 19}, {22, 19}});
    case Ability::Hint:
        sketch.arc({5.5, 2, 13, 13}, -48, 276).line({{7.7, 13.4}, {9.2, 17.5}, {14.8, 17.5}, {16.3, 13.4}});
        return sketch.line({{10, 21.3}, {14, 21.3}}).line({{12, 17.5}, {12, 11}});
    case Ability::Erase:
        sketch.line({{7.5, 20.5}, {2.5, 15}, {14, 3.5}, {21.5, 11}, {12, 20.5}});
        return sketch.line({{7.5, 10}, {15, 17.5}}).line({{7.5, 20.5}, {21.5, 20.5}});
    case Ability::Blind:
        sketch.curve({2, 8}, {12, 19}, {22, 8}).line({{12, 13.7}, {12, 18.5}});
        return sketch.line({{6, 11.7}, {3.3, 15.7}}).line({{18, 11.7}, {20.7, 15.7}});
    case Ability::Lock:
        sketch.box({4.5, 10.5, 15, 11}).arc({7.5, 2.5, 9, 9}, 0, 180).line({{12, 14.5}, {12, 17.5}});
        return sketch.line({{7.5, 7}, {7.5, 10.5}}).line({{16.5, 7}, {16.5, 10.5}});
    }
    return sketch;
}

void paintSketch(QPainter &painter, const QRectF &square, const QPainterPath &sketch, const QColor &colour,
                 double width = 1.9)
{
    const PainterScope scope(painter);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 24, square.height() / 24);
    painter.strokePath(sketch, chalkPen(colour, width));
}

} // namespace

void paintAbilityIcon(QPainter &painter, const QRectF &square, Ability ability, const QColor &colour)
{
    const QRect pixels(square.topLeft().toPoint(), square.size().toSize());
    paintCached(painter, pixels, QString::asprintf("icon %zu %x", indexOf(ability), colour.rgba()),
                [&](QPainter &target) { paintSketch(target, pixels, sketchOf(ability), colour); });
}

void paintSnowflake(QPainter &painter, const QRectF &square, const QColor &colour)
{
    Sketch arm;
    arm.line({{0, 0}, {0, -10}}).line({{-2.6, -8.4}, {0, -5.6}, {2.6, -8.4}});
    QPainterPath flake;
    for (int degrees = 0; degrees < 360; degrees += 60)
        flake.addPath(QTransform().translate(12, 12).rotate(degrees).map(static_cast<QPainterPath &>(arm)));
    paintSketch(painter, square, flake, colour, 1.6);
}

void paintGestureIcon(QPainter &painter, const QRectF &square, Gesture gesture, const QColor &colour)
{
    // In the order of the enum.
    const std::array sketches{
        Sketch()
            .line({{3, 15}, {6, 7}, {13, 4}, {20, 8}, {22, 16}, {17, 20}, {7, 20}, {3, 15}})
            .line({{13, 4}, {12, 11}, {17, 13}}),
        Sketch().line({{9, 22},
                       {2, 13},
                       {4, 12},
                       {8, 15},
                       {5, 4},
                       {9, 2},
                       {13, 12},
                       {17, 2},
                       {21, 4},
                       {18, 17},
                       {16, 22}}),
        Sketch()
            .line({{14, 2}, {5, 2}, {5, 22}, {19, 22}, {19, 7}, {14, 2}, {14, 7}, {19, 7}})
            .line({{8, 12}, {16, 12}})
            .line({{8, 17}, {16, 17}}),
        Sketch()
            .arc({9.5, 1.5, 5, 6}, 0, 360)
            .curve({12, 7.5}, {10, 24}, {20, 21})
            .line({{4, 6}, {6, 10}, {18, 10}, {20, 6}})
            .line({{5, 19}, {7, 15}, {17, 15}, {19, 17}}),
        Sketch()
            .arc({3, 15, 7, 7}, 0, 360)
            .arc({14, 15, 7, 7}, 0, 360)
            .line({{8.5, 15.5}, {18, 2}})
            .line({{15.5, 15.5}, {6, 2}}),
    };
    paintSketch(painter, square, sketches[indexOf(gesture)], colour);
}

void paintTick(QPainter &painter, const QRectF &square, const QColor &colour)
{
    paintSketch(painter, square, Sketch().line({{4, 13}, {10, 19}, {21, 5}}), colour, 3);
}

void paintCross(QPainter &painter, const QRectF &square, const QColor &colour)
{
    paintSketch(painter, square, Sketch().line({{3, 3}, {21, 21}}).line({{21, 3}, {3, 21}}), colour);
}

QIcon applicationIcon()
{
    QPixmap pixmap(64, 64);
    pixmap.fill(Qt::transparent);
    ChalkPainter painter(&pixmap);
    paintBox(painter, pixmap.rect(), 12, theme().boardTop);
    for (int index = 0; index < 9; ++index) {
        const int row = index / 3;
        const int column = index % 3;
        const QColor colour = row + column == 2 ? theme().chalk : theme().sides[row + column < 2 ? 0 : 1];
        paintBox(painter, QRectF(8 + 17 * column, 8 + 17 * row, 14, 14), 3, colour);
    }
    painter.end();
    return pixmap;
}

} // namespace sudoduel
