#include "app/desktop/home/ladder/portraits.h"

#include "app/desktop/kit/look/painting.h"

namespace sudoduel {
namespace {

QRectF oval(QPointF centre, double across, double down)
{
    return {centre - QPointF(across, down), centre + QPointF(across, down)};
}

void addRing(Sketch &sketch, QPointF centre, double radius)
{
    sketch.addEllipse(centre, radius, radius);
}

/// So small that the line fills it.
void addDot(Sketch &sketch, QPointF centre)
{
    addRing(sketch, centre, 0.3);
}

/// A face from its left half.
Sketch withMirrorImage(Sketch half)
{
    half.addPath(QTransform(-1, 0, 0, 1, 24, 0).map(static_cast<const QPainterPath &>(half)));
    return half;
}

} // namespace

Sketch portrait::coach()
{
    Sketch chalk;
    chalk.line({{8, 8}, {8, 21.5}, {16, 21.5}, {16, 8}});
    chalk.arc(oval({12, 7.5}, 4.4, 4.5), 0, 180).line({{7.6, 7.5}, {20, 7.5}});
    chalk.curve({10, 14.2}, {12, 16.6}, {14, 14.2});
    chalk.line({{8, 15.5}, {5, 15}, {2.8, 11.5}}).line({{16, 15.5}, {19, 17}, {16.2, 19}});
    addDot(chalk, {10.3, 11});
    addDot(chalk, {13.7, 11});
    return chalk;
}

Sketch portrait::snail()
{
    Sketch snail;
    snail.arc(oval({15, 12.5}, 6, 6), -90, 270).arc(oval({13.2, 12.5}, 4.2, 3.6), 180, 180);
    snail.arc(oval({14.9, 12.5}, 2.5, 2.6), 0, 180).arc(oval({13.6, 12.5}, 1.2, 1.1), 180, 180);
    snail.curve({2.5, 12}, {2, 20.5}, {8, 20.5}).line({{8, 20.5}, {22, 20.5}});
    snail.curve({22, 20.5}, {20, 18.5}, {15, 18.5}).curve({15, 18.5}, {8, 19}, {7.5, 12});
    snail.arc(oval({5, 12}, 2.5, 2.3), 0, 180).curve({4, 13}, {5, 14.3}, {6, 13});
    snail.line({{4, 9.8}, {3.2, 7}}).line({{6, 9.8}, {7, 6.6}});
    addRing(snail, {3, 6}, 1);
    addRing(snail, {7.3, 5.6}, 1);
    return snail;
}

Sketch portrait::tortoise()
{
    Sketch tortoise;
    tortoise.arc(oval({15, 16}, 7.5, 9), 0, 180).line({{7, 16}, {23, 16}});
    tortoise.line({{11, 16}, {12.6, 12}, {17.4, 12}, {19, 16}});
    tortoise.line({{12.6, 12}, {11, 8.6}}).line({{17.4, 12}, {19, 8.6}});
    tortoise.arc(oval({11, 16}, 1.6, 3.6), 180, 180).arc(oval({19, 16}, 1.6, 3.6), 180, 180);
    tortoise.curve({3.6, 13}, {4.5, 16}, {7, 16}).curve({3, 11.3}, {4, 12}, {5, 11.4});
    addRing(tortoise, {4.2, 10}, 3);
    addRing(tortoise, {5.4, 5.9}, 1.2);
    addDot(tortoise, {3.6, 9.2});
    return tortoise;
}

Sketch portrait::duck()
{
    Sketch duck;
    duck.arc(oval({9, 8.5}, 4, 4), -55, 295);
    duck.line({{5.1, 7.6}, {1.5, 9}, {5.4, 10.4}});
    duck.curve({7, 12}, {2, 21}, {12, 21}).curve({12, 21}, {21, 21}, {21.5, 11.5});
    duck.curve({21.5, 11.5}, {16, 15}, {11.3, 11.8}).curve({9.5, 16}, {13, 20}, {17, 15.8});
    duck.curve({9, 4.5}, {9, 2}, {11.5, 2.2})
        .curve({14, 4}, {19, 2}, {18, 5})
        .curve({18, 5}, {17, 7}, {15.5, 6});
    addDot(duck, {8.3, 7.6});
    return duck;
}

Sketch portrait::crab()
{
    Sketch half;
    half.arc(oval({12, 15.5}, 6.5, 4.3), 90, 180).curve({9.6, 15.4}, {10.4, 17.2}, {12, 17.2});
    half.line({{10, 11.3}, {10, 9.4}}).curve({6.2, 13.5}, {4, 13}, {4, 10.2});
    half.arc(oval({4, 7.4}, 2.7, 2.8), 100, 300).line({{3.5, 4.7}, {4.2, 7.6}, {6.1, 5.6}});
    half.line({{5.6, 16}, {3, 16.5}, {2.2, 18.5}}).line({{7, 18.3}, {5, 19.3}, {4.8, 21}});
    addRing(half, {10, 8.2}, 1.2);
    return withMirrorImage(half);
}

Sketch portrait::bee()
{
    Sketch bee;
    bee.addEllipse(oval({11.5, 15.5}, 8.5, 5.3));
    bee.curve({11, 10.3}, {13, 15.5}, {11, 20.7}).curve({14, 10.5}, {16, 15.5}, {14, 20.5});
    bee.curve({17, 11.5}, {18.3, 15.5}, {17, 19.5}).line({{20, 15.5}, {23, 15.5}});
    bee.curve({12, 10}, {7, 3}, {11, 2.6}).curve({11, 2.6}, {14.5, 2.6}, {12, 10});
    bee.curve({13, 10}, {16, 2.5}, {19, 4.6}).curve({19, 4.6}, {21, 7.5}, {13, 10});
    bee.curve({6.5, 11.2}, {6, 8}, {4, 7.5}).curve({5.2, 16.8}, {7, 18.4}, {8.6, 16.8});
    addDot(bee, {3.7, 7.4});
    addDot(bee, {6.8, 14.2});
    return bee;
}

Sketch portrait::owl()
{
    Sketch half;
    half.line({{12, 1.8}, {4, 4.4}, {12, 7}}).curve({7.5, 5.8}, {3, 11}, {5.5, 18});
    half.curve({5.5, 18}, {7.5, 22}, {12, 22}).line({{10.9, 14}, {12, 16.2}});
    half.curve({8.5, 17.5}, {9.5, 19.4}, {10.5, 18});
    addRing(half, {9.2, 11.2}, 2.7);
    addDot(half, {9.6, 11.3});
    return withMirrorImage(half).line({{20, 4.4}, {20.4, 8.4}});
}

Sketch portrait::bat()
{
    Sketch half;
    half.line({{12, 7.5}, {10.4, 7.5}, {8.2, 3.6}, {7.8, 11}}).curve({7.8, 11}, {7.6, 18.5}, {12, 18.5});
    half.curve({7.8, 10.5}, {4.5, 10}, {2.6, 6.5}).curve({2.6, 6.5}, {0, 11}, {1.4, 16});
    half.curve({1.4, 16}, {3.4, 13.6}, {4.6, 17}).curve({4.6, 17}, {6.4, 14}, {8.6, 16});
    half.line({{12, 14}, {9.9, 13.7}, {10.6, 15.8}, {11.1, 14}});
    addDot(half, {10.2, 11});
    return withMirrorImage(half);
}

Sketch portrait::hare()
{
    Sketch half;
    half.arc(oval({12, 16}, 5.8, 5.4), 90, 180);
    half.curve({8.6, 11.6}, {4.4, 2.4}, {7.4, 1.6}).curve({7.4, 1.6}, {11, 1.8}, {11, 10.7});
    half.curve({12, 16.6}, {11.4, 18.8}, {9.8, 17.8}).line({{11.2, 18.4}, {11.2, 19.9}, {12, 19.9}});
    half.line({{7.6, 16.6}, {3.4, 15.6}}).line({{7.8, 17.8}, {3.8, 19}});
    addDot(half, {9.8, 14.4});
    addDot(half, {12, 16.3});
    return withMirrorImage(half);
}

Sketch portrait::fox()
{
    Sketch half;
    half.line({{12, 7.4}, {9.4, 7.6}, {4.6, 3}, {4.4, 10}, {2, 14}}).curve({2, 14}, {7, 19}, {12, 21});
    half.curve({2, 14}, {9.4, 13}, {11.2, 19.4}).line({{6.2, 6.8}, {6.4, 9}});
    half.curve({7, 11.4}, {8.4, 13}, {10, 12.4});
    addRing(half, {12, 20}, 0.7);
    return withMirrorImage(half);
}

Sketch portrait::robot()
{
    Sketch half;
    half.line({{12, 2.2}, {9.8, 6}, {7, 3.6}, {7.6, 9}}).line({{3, 13}, {3, 17}});
    half.line({{12, 17.4}, {8.6, 17.4}, {8.6, 19}, {12, 19}, {12, 17.4}});
    addRing(half, {9, 13.4}, 1.5);
    return withMirrorImage(half).box({5, 9, 14, 12});
}

void paintPortrait(QPainter &painter, const QRectF &area, const Sketch &sketch, const QColor &colour)
{
    constexpr double frame = 32;
    const double side = std::min(area.width(), area.height());
    const PainterScope scope(painter);
    painter.translate(area.center());
    painter.scale(side / frame, side / frame);
    painter.setPen(chalkPen(colour, 0.4));
    painter.setBrush(faded(colour, 0.12));
    painter.drawEllipse(QPointF(), frame / 2 - 0.5, frame / 2 - 0.5);
    painter.translate(-12, -12);
    // A small one needs a heavier line to be seen.
    painter.strokePath(sketch, chalkPen(colour, side < 100 ? 0.9 : 0.65));
}

} // namespace sudoduel
