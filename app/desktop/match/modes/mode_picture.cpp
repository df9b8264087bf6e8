#include "app/desktop/match/modes/mode_picture.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/kit/widgets/picture.h"

// Every sketch is on a field of 200 by 100.

namespace sudoduel {
namespace {

constexpr QSizeF field(200, 100);

/// A box of a Sudoku, which gives its cells by position.
struct Box
{
    QRectF frame;

    QRectF cell(int position) const
    {
        const double side = frame.width() / 3;
        const int row = position / 3;
        return {frame.left() + position % 3 * side, frame.top() + row * side, side, side};
    }
};

Box paintMiniature(QPainter &painter, QPointF centre, double side, const QColor &colour)
{
    const Box box{squareAt(centre, side)};
    paintBox(painter, box.frame, 2, faded(colour, 0.08), chalkPen(colour, 2.2));
    painter.setPen(chalkPen(faded(colour, 0.5), 1));
    for (const int position : {4, 8}) {
        const QPointF corner = box.cell(position).topLeft();
        painter.drawLine(QLineF(corner.x(), box.frame.top(), corner.x(), box.frame.bottom()));
        painter.drawLine(QLineF(box.frame.left(), corner.y(), box.frame.right(), corner.y()));
    }
    return box;
}

void write(QPainter &painter, const QRectF &area, const QString &text, const QColor &colour)
{
    paintLine(painter, area, text, textFont(0.7 * area.height()), colour);
}

void paintSameScreen(QPainter &painter)
{
    for (TeamIndex team = 0; team < teamCount; ++team)
        write(painter,
              paintMiniature(painter, {62.0 + 76 * team, 35}, 60, theme().sides[team]).cell(2 + 4 * team),
              QString::number(7 - 3 * team), theme().sides[team]);
    paintBox(painter, {32, 74, 136, 22}, 4, {}, chalkPen(theme().dimChalk, 2));
    for (int key = 0; key < 8; ++key)
        paintBox(painter, {39.0 + 15.7 * key, 80, 12, 10}, 2,
                 key < 3 || key > 4 ? theme().sides[key / 4] : faded(theme().dimChalk, 0.4));
}

void paintTeams(QPainter &painter)
{
    for (TeamIndex team = 0; team < teamCount; ++team) {
        const double outwards = team == 0 ? -1 : 1;
        for (const QPointF offset : {QPointF(30, 0), QPointF(74, -22), QPointF(74, 22)})
            paintMiniature(painter, {100 + outwards * offset.x(), 50 + offset.y()}, 38, theme().sides[team]);
    }
}

void paintCoop(QPainter &painter)
{
    const Box box = paintMiniature(painter, {100, 50}, 88, theme().chalk);
    for (SeatIndex seat = 0; seat < 3; ++seat) {
        const QRectF cell = box.cell(std::array{0, 5, 7}[seat]);
        const QColor colour = theme().ofSeat(Mode::Coop, seat, 0);
        paintBox(painter, cell, 4, {}, chalkPen(colour, 3));
        write(painter, cell, QString::number(3 * seat + 2), colour);
    }
}

void paintScoreAttack(QPainter &painter)
{
    write(painter, paintMiniature(painter, {58, 50}, 80, theme().sides[0]).cell(4), "5", theme().sides[0]);
    painter.setPen(chalkPen(theme().cursor, 3));
    painter.drawEllipse(QPointF(148, 56), 32, 32);
    painter.drawLine(QLineF(139, 14, 157, 14));
    painter.drawPolyline(QPolygonF({{148, 34}, {148, 56}, {163, 64}}));
}

void paintTurns(QPainter &painter)
{
    const Box box = paintMiniature(painter, {100, 50}, 80, theme().chalk);
    for (TeamIndex team = 0; team < teamCount; ++team) {
        write(painter, box.cell(3 + 2 * team), QString::number(team + 1), theme().sides[team]);
        paintGestureIcon(painter, squareAt({27.0 + 146 * team, 50}, 42),
                         team == 0 ? Gesture::Rock : Gesture::Scissors, theme().sides[team]);
    }
}

void paintSudokill(QPainter &painter)
{
    const Box box = paintMiniature(painter, {100, 50}, 88, theme().chalk);
    write(painter, box.cell(4), "9", theme().sides[1]);
    for (const int position : {1, 3, 5, 7})
        paintCross(painter, inset(box.cell(position), 8), theme().sides[0]);
}

} // namespace

QWidget *modePicture(Mode mode, QSizeF size)
{
    // In the order of the enum.
    constexpr std::array sketches{paintSameScreen,  paintTeams, paintTeams,   paintCoop,
                                  paintScoreAttack, paintTurns, paintSudokill};
    return new Picture(
        size, [sketch = sketches[indexOf(mode)]](QPainter &painter, const QRectF &area, double) {
            const double scale = std::min(area.width() / field.width(), area.height() / field.height());
            painter.translate(area.center());
            painter.scale(scale, scale);
            painter.translate(-field.width() / 2, -field.height() / 2);
            sketch(painter);
        });
}

} // namespace sudoduel
