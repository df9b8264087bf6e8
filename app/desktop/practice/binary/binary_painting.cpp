#include "app/desktop/practice/binary/binary_painting.h"

#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/picture_cache.h"
#include "app/desktop/kit/widgets/board_painting.h"

#include <QPainterPath>

namespace sudoduel {
namespace {

void paintWave(QPainter &painter, const QRectF &area, const QColor &ink, double width)
{
    paintCached(painter, area, QString::asprintf("wave %x %f", ink.rgba(), width), [&](QPainter &target) {
        QPainterPath wave({area.left(), area.center().y()});
        const double quarter = area.width() / 4;
        for (int crest = 0; crest < 4; ++crest)
            wave.quadTo(wave.currentPosition()
                            + QPointF(quarter / 2, (crest % 2 == 0 ? -0.35 : 0.35) * quarter),
                        wave.currentPosition() + QPointF(quarter, 0));
        target.strokePath(wave, QPen(ink, std::max(1.0, width), Qt::SolidLine, Qt::FlatCap));
    });
}

void paintTiles(QPainter &painter, const BinaryGeometry &geometry, const Binairo &binairo,
                const BitGrid &board)
{
    for (const Spot spot : spotsWithin(binairo.side)) {
        const QRectF cell = geometry.rectOf(spot);
        if (board[spot])
            painter.fillRect(cell.toRect(),
                             mixed(theme().boardTop, theme().sides[indexOf(*board[spot])], 0.2));
        if (binairo.clues[spot])
            paintBox(painter, inset(cell, std::round(0.1 * cell.width())), cell.width(), theme().recess,
                     chalkPen(faded(theme().chalk, 0.4), 0.025 * cell.width()));
    }
}

void paintWater(QPainter &painter, const BinaryGeometry &geometry, const Aquarium &aquarium,
                const BitGrid &board)
{
    for (const Spot spot : spotsWithin(aquarium.side)) {
        const QRectF cell = geometry.rectOf(spot);
        if (board[spot] == Bit::Zero)
            paintValue(painter, cell, PuzzleKind::Aquarium, Bit::Zero, theme().dimChalk);
        if (board[spot] != Bit::One)
            continue;
        painter.fillRect(cell.toRect(), mixed(theme().boardTop, theme().sides[1], 0.48));
        const Spot above(std::max(0, spot.row() - 1), spot.column());
        if (above == spot || board[above] != Bit::One || aquarium.tanks[above] != aquarium.tanks[spot])
            paintWave(painter, QRectF(cell.topLeft(), QSizeF(cell.width(), std::round(cell.height() / 2))),
                      theme().chalk, 0.035 * cell.width());
    }
}

void paintWalls(QPainter &painter, const BinaryGeometry &geometry, const Aquarium &aquarium,
                const QColor &ink)
{
    const double half = std::max(1.0, std::round(geometry.cellSize() * 0.04));
    const auto parts = [&aquarium](Spot one, int row, int column) {
        return row < aquarium.side && column < aquarium.side
               && aquarium.tanks[one] != aquarium.tanks[{row, column}];
    };
    for (const Spot spot : spotsWithin(aquarium.side)) {
        const QRectF cell = geometry.rectOf(spot);
        if (parts(spot, spot.row(), spot.column() + 1))
            painter.fillRect(inset(QRectF(cell.topRight(), cell.bottomRight()), -half), ink);
        if (parts(spot, spot.row() + 1, spot.column()))
            painter.fillRect(inset(QRectF(cell.bottomLeft(), cell.bottomRight()), -half), ink);
    }
}

void paintTotals(QPainter &painter, const BinaryGeometry &geometry, const Aquarium &aquarium,
                 const BitGrid *board, const QColor &ink)
{
    for (const Line line : linesWithin(aquarium.side)) {
        const QRectF head = geometry.headOf(line);
        const std::strong_ordering standing =
            board ? standingOf(aquarium, *board, line) : std::strong_ordering::less;
        const QColor colour =
            std::is_lt(standing) ? ink : (std::is_eq(standing) ? theme().tiers[0] : theme().error);
        if (std::is_gteq(standing))
            paintBox(painter, head, std::is_eq(standing) ? head.width() : 0, {},
                     chalkPen(colour, 0.06 * head.width()));
        paintLine(painter, head, QString::number(aquarium.totalOf(line)), textFont(0.66 * head.height()),
                  colour);
    }
}

} // namespace

std::strong_ordering standingOf(const Aquarium &aquarium, const BitGrid &board, Line line)
{
    int water = 0;
    for (int position = 0; position < aquarium.side; ++position)
        water += board[line.spot(position)] == Bit::One ? 1 : 0;
    return water <=> aquarium.totalOf(line);
}

void paintFilling(QPainter &painter, const BinaryGeometry &geometry, const BinaryPuzzle &puzzle,
                  const BitGrid &board)
{
    std::visit(Overloaded{[&](const Binairo &binairo) { paintTiles(painter, geometry, binairo, board); },
                          [&](const Aquarium &aquarium) { paintWater(painter, geometry, aquarium, board); }},
               puzzle);
}

void paintOutline(QPainter &painter, const BinaryGeometry &geometry, const BinaryPuzzle &puzzle,
                  const QColor &ink)
{
    paintGridLines(painter, geometry.frame(), ink, sideOf(puzzle), sideOf(puzzle));
    if (const auto *aquarium = std::get_if<Aquarium>(&puzzle))
        paintWalls(painter, geometry, *aquarium, ink);
}

void paintFigures(QPainter &painter, const BinaryGeometry &geometry, const BinaryPuzzle &puzzle,
                  const BitGrid *board, const QColor &ink)
{
    if (const auto *aquarium = std::get_if<Aquarium>(&puzzle))
        return paintTotals(painter, geometry, *aquarium, board, ink);
    const BitGrid shown = board ? *board : cluesOf(puzzle);
    for (const Spot spot : spotsWithin(sideOf(puzzle))) {
        if (shown[spot])
            paintValue(painter, geometry.rectOf(spot), PuzzleKind::Binairo, *shown[spot], ink);
    }
}

void paintValue(QPainter &painter, const QRectF &area, PuzzleKind kind, Bit value, const QColor &ink)
{
    if (kind == PuzzleKind::Binairo)
        return paintLine(painter, area, QString::number(indexOf(value)), textFont(0.64 * area.height()), ink);
    if (value == Bit::Zero)
        return paintCross(painter, inset(area, std::round(0.31 * area.width())), ink);
    for (const double offset : {-0.1, 0.1})
        paintWave(painter, inset(area, 0.22 * area.width()).translated(0, offset * area.height()), ink,
                  0.06 * area.width());
}

} // namespace sudoduel
