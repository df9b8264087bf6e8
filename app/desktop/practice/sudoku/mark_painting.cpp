#include "app/desktop/practice/sudoku/mark_painting.h"

#include "app/desktop/kit/widgets/board_painting.h"

#include <QPainterPath>

namespace sudoduel {
namespace {

/// Centre marks close ranks when they share the cell.
QRectF centreArea(const QRectF &cell, const CellNotes &notes)
{
    return notes.corner.empty() ? cell : inset(cell, cell.width() * 0.17);
}

/// They go in rising order around the cell's edge.
QRectF cornerRect(const QRectF &cell, DigitSet corner, Digit digit)
{
    constexpr std::array<QPointF, Digit::count> places{
        {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}}};
    const DigitSet lower = corner & DigitSet::fromBits((1U << digit.index()) - 1);
    return squareAt(cell.center() + places[lower.size()] * cell.width() * 0.345, cell.width() * 0.26);
}

/// Each tint also has its own shape, for those who cannot tell the colours apart.
void paintTint(QPainter &painter, const QRectF &mark, Tint tint)
{
    const QColor colour = std::array{QColor(), theme().tiers[0], theme().tiers[1], theme().moreSeats[1],
                                     theme().tiers[2]}[indexOf(tint)];
    if (tint == Tint::Green || tint == Tint::Blue)
        return paintBox(painter, mark, tint == Tint::Green ? mark.width() / 2 : 0, colour);
    const QPolygonF diamond{{0, -0.68}, {0.62, 0}, {0, 0.68}, {-0.62, 0}};
    const QPolygonF shield{{-0.5, -0.5}, {0.5, -0.5}, {0.42, 0.25}, {0, 0.66}, {-0.42, 0.25}};
    const QTransform place =
        QTransform::fromTranslate(mark.center().x(), mark.center().y()).scale(mark.width(), mark.height());
    QPainterPath shape;
    shape.addPolygon(place.map(tint == Tint::Violet ? diamond : shield));
    painter.fillPath(shape, colour);
}

/// Paints what a mark stands on, if anything, and gives the ink to write it in.
QColor paintMarkGround(QPainter &painter, const QRectF &mark, Digit digit, const MarkLook &look, QColor ink)
{
    const Tint tint = look.tints[digit.index()];
    const bool isLit = digit == look.lit;
    if (tint != Tint::None)
        paintTint(painter, mark, tint);
    if (isLit && tint != Tint::None)
        paintMarkRing(painter, mark, theme().cursor);
    else if (isLit)
        paintBox(painter, mark, mark.width() / 2, theme().cursor);
    return isLit || tint != Tint::None || look.isOnBrightShade ? theme().boardBottom : ink;
}

} // namespace

QRectF markRect(const QRectF &cell, const CellNotes &notes, Digit digit)
{
    return notes.centre.contains(digit) ? jottingRect(centreArea(cell, notes), digit)
                                        : cornerRect(cell, notes.corner, digit);
}

std::optional<Digit> markAt(const QRectF &cell, const CellNotes &notes, QPointF point)
{
    std::optional<Digit> nearest;
    double shortest = cell.width() * 0.22;
    const auto consider = [&](Digit digit, const QRectF &mark) {
        if (const double distance = QLineF(mark.center(), point).length(); distance < shortest) {
            shortest = distance;
            nearest = digit;
        }
    };
    for (const Digit digit : notes.shownMarks()) {
        consider(digit, markRect(cell, notes, digit));
        if (notes.corner.contains(digit))
            consider(digit, cornerRect(cell, notes.corner, digit));
    }
    return nearest;
}

void paintMarks(QPainter &painter, const QRectF &cell, const CellNotes &notes, const MarkLook &look)
{
    const QRectF centre = centreArea(cell, notes);
    for (const Digit digit : notes.centre)
        paintJottings(painter, centre, {digit},
                      paintMarkGround(painter, jottingRect(centre, digit), digit, look, theme().marks()));
    if (notes.corner.empty())
        return;
    // Corner marks have a colour and slant of their own, and must not merge with the cursor.
    const PainterScope scope(painter);
    QFont font = textFont(cell.height() * 0.25);
    font.setItalic(true);
    for (const Digit digit : notes.corner) {
        const QRectF mark = cornerRect(cell, notes.corner, digit);
        paintLine(painter, mark, QString::number(digit.value()), font,
                  paintMarkGround(painter, mark, digit, look, theme().ice));
    }
}

void paintMarkLink(QPainter &painter, const BoardGeometry &board, const Sheet &sheet, const MarkLink &link)
{
    const auto rectOf = [&](Candidate end) {
        return markRect(board.rectOf(end.cell), sheet.cells[end.cell], end.digit);
    };
    const QRectF from = rectOf(link.from);
    const QRectF to = rectOf(link.to);
    const double size = board.cellSize();
    // Bowed towards the cells' edges, so that it passes beside other digits, and shows between neighbours.
    const QLineF chord(from.center(), to.center());
    const QPointF across = QPointF(-chord.dy(), chord.dx()) / std::max(1.0, chord.length());
    const QLineF middles(board.rectOf(link.from.cell).center(), board.rectOf(link.to.cell).center());
    const double side = QPointF::dotProduct(across, chord.center() - middles.center()) < -1 ? -1 : 1;
    const QPointF bend = chord.center() + across * side * size * 0.45;
    const auto edgeOf = [bend](const QRectF &mark) {
        const QLineF outwards(mark.center(), bend);
        return outwards.pointAt(mark.width() * 0.55 / outwards.length());
    };
    QPainterPath path(edgeOf(from));
    path.quadTo(bend, edgeOf(to));
    QPen pen = chalkPen(theme().ice, size * 0.032);
    if (link.kind == LinkKind::Weak)
        pen.setDashPattern({1.5, 3});
    painter.strokePath(path, pen);
    for (const QRectF &end : {from, to})
        paintMarkRing(painter, end, theme().ice);
}

void paintMarkRing(QPainter &painter, const QRectF &mark, const QColor &colour)
{
    paintBox(painter, inset(mark, -mark.width() * 0.1), mark.width(), {},
             chalkPen(colour, mark.width() * 0.08));
}

} // namespace sudoduel
