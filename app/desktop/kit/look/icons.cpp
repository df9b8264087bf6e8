#include "app/desktop/kit/look/icons.h"

#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/picture_cache.h"

// Every drawing is on a grid of 24 by 24.

namespace sudoduel {
namespace {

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
                [&](QPainter &target) { paintSketch(target, pixels, faceOf(ability).icon(), colour); });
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

void paintCrown(QPainter &painter, const QRectF &square, const QColor &colour)
{
    const QRect pixels(square.topLeft().toPoint(), square.size().toSize());
    paintCached(painter, pixels, QString::asprintf("crown %x", colour.rgba()), [&](QPainter &target) {
        Sketch crown;
        crown.line({{4.5, 17}, {2, 6}, {8, 11}, {12, 3}, {16, 11}, {22, 6}, {19.5, 17}, {4.5, 17}});
        paintSketch(target, pixels, crown.line({{4.5, 21}, {19.5, 21}}), colour, 2.2);
    });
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
