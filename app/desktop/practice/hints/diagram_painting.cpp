#include "app/desktop/practice/hints/diagram_painting.h"

#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/practice/hints/link_route.h"

#include <QPainterPath>

namespace sudoduel {
namespace {

QColor colourOf(StepBadge badge)
{
    return std::array{theme().tiers[0], theme().tiers[1], theme().moreSeats[1],
                      theme().cursor}[indexOf(badge)];
}

void paintBadge(QPainter &painter, const QRectF &place, StepBadge badge)
{
    const double side = place.width();
    const QColor colour = colourOf(badge);
    switch (badge) {
    case StepBadge::Disc:
        return paintBox(painter, inset(place, -side * 0.04), side, colour);
    case StepBadge::Ring:
        return paintBox(painter, inset(place, -side * 0.08), side, theme().plate,
                        chalkPen(colour, side * 0.1));
    case StepBadge::Square:
        return paintBox(painter, inset(place, side * 0.02), 0, colour);
    case StepBadge::Diamond:
        break;
    }
    const QPointF wide(side * 0.62, 0);
    const QPointF high(0, side * 0.72);
    const QPointF centre = place.center();
    QPainterPath diamond;
    diamond.addPolygon(QPolygonF({centre - high, centre + wide, centre + high, centre - wide}));
    painter.fillPath(diamond, colour);
}

/// One line round cells that touch. Each badge has its own distance from the edge, for groups that overlap.
void paintGroup(QPainter &painter, const BoardGeometry &board, const StepDiagram::Group &group)
{
    const double size = board.cellSize();
    const double margin = size * (0.025 + 0.02 * static_cast<double>(indexOf(group.badge)));
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    for (const Cell one : group.cells) {
        for (const Cell other : group.cells) {
            if (one.index() <= other.index()
                && std::abs(one.row() - other.row()) + std::abs(one.column() - other.column()) <= 1)
                shape.addRect(inset(board.rectOf(one).united(board.rectOf(other)), margin));
        }
    }
    painter.strokePath(shape.simplified(), chalkPen(colourOf(group.badge), size * 0.03));
}

void paintLink(QPainter &painter, const QPolygonF &way, const StepDiagram::Link &link, double size)
{
    QPen pen =
        chalkPen(link.isCurrent ? theme().chalk : theme().cursor, size * (link.isCurrent ? 0.05 : 0.03));
    if (!link.isStrong)
        pen.setDashPattern({2, 2.6});
    painter.setPen(pen);
    painter.drawPolyline(way);
}

void paintCandidate(QPainter &painter, const QRectF &cell, Digit digit, std::optional<StepBadge> badge,
                    bool isStruck)
{
    const QRectF place = jottingRect(cell, digit);
    if (isStruck) {
        // What it was in the pattern still shows, as the outline of its badge.
        if (badge)
            paintBadge(painter, inset(place, -place.width() * 0.06), *badge);
        paintBox(painter, inset(place, place.width() * 0.02), place.width(), theme().errorPlate);
        painter.setPen(chalkPen(theme().error, place.width() * 0.09));
        painter.drawLine(place.bottomLeft(), place.topRight());
        paintJottings(painter, cell, {digit}, theme().chalk);
    } else if (badge) {
        paintBadge(painter, place, *badge);
        paintJottings(painter, cell, {digit}, badge == StepBadge::Ring ? theme().chalk : theme().boardBottom);
    } else {
        paintJottings(painter, cell, {digit}, theme().dimChalk);
    }
}

} // namespace

void paintDiagram(QPainter &painter, const BoardGeometry &board, const StepDiagram &diagram,
                  const Candidates &candidates)
{
    const PainterScope scope(painter);
    for (const StepDiagram::Group &group : diagram.groups)
        paintGroup(painter, board, group);
    LinkRouter router(board, candidates, diagram);
    for (const StepDiagram::Link &link : diagram.links)
        paintLink(painter, router.route(link.from, link.to), link, board.cellSize());
    for (const Cell cell : candidates.openCells()) {
        for (const Digit digit : candidates.in(cell))
            paintCandidate(painter, board.rectOf(cell), digit, diagram.badgeOf({cell, digit}),
                           std::ranges::count(diagram.struck, Candidate{cell, digit}) > 0);
    }
}

} // namespace sudoduel
