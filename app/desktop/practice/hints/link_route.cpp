#include "app/desktop/practice/hints/link_route.h"

#include "app/desktop/kit/widgets/board_painting.h"

#include <cmath>
#include <numbers>

namespace sudoduel {
namespace {

// In cells.
constexpr double pointSpacing = 0.07;
constexpr double laneWidth = 0.036;
constexpr double swerveLength = 0.36;
constexpr double candidateRadius = 0.155;
constexpr double badgeRadius = 0.22;
constexpr double entryRadius = 0.3;
constexpr double boxLineReach = 0.1;

/// A line that passes under a badge seems to end there.
constexpr double badgeCost = 4;

constexpr int lanesEachSide = 14;
constexpr int patchesPerSide = 9 * 10;

double distanceBetween(QPointF one, QPointF other)
{
    return std::hypot(one.x() - other.x(), one.y() - other.y());
}

} // namespace

LinkRouter::LinkRouter(const BoardGeometry &board, const Candidates &candidates, const StepDiagram &diagram)
    : m_board(board)
    , m_candidates(candidates)
    , m_diagram(diagram)
    , m_taken(std::size_t{patchesPerSide} * patchesPerSide)
{}

QPolygonF LinkRouter::route(const ChainNode &from, const ChainNode &to)
{
    std::optional<std::pair<Candidate, Candidate>> ends;
    QLineF line;
    for (const Cell one : from.cells) {
        for (const Cell other : to.cells) {
            const QLineF each(placeOf({one, from.digit}), placeOf({other, to.digit}));
            if (!each.isNull() && (!ends || each.length() < line.length())) {
                ends = {{one, from.digit}, {other, to.digit}};
                line = each;
            }
        }
    }
    if (!ends)
        return {};

    // Between neighbours in one cell, a straight line would be hidden by their badges.
    const int firstLane = line.length() < m_board.cellSize() * 0.35 ? 8 : 0;
    QPolygonF best;
    double leastCost = std::numeric_limits<double>::max();
    for (int lane = firstLane; lane <= lanesEachSide; ++lane) {
        for (const int side : {1, -1}) {
            const QPolygonF way = swerving(line, side * lane * laneWidth);
            if (const double cost = costOf(way, ends->first, ends->second) + lane * 0.06; cost < leastCost) {
                best = way;
                leastCost = cost;
            }
        }
    }
    for (const QPointF point : best)
        m_taken[patchAt(point)] = true;
    return best;
}

QPointF LinkRouter::placeOf(Candidate candidate) const
{
    return jottingRect(m_board.rectOf(candidate.cell), candidate.digit).center();
}

/// Leaves the line, runs beside it, and comes back.
QPolygonF LinkRouter::swerving(const QLineF &line, double offset) const
{
    const double length = line.length() / m_board.cellSize();
    const QPointF across = QPointF(-line.dy(), line.dx()) / length;
    const double ramp = std::min(swerveLength, length / 2);
    const int count = std::max(12, static_cast<int>(length / pointSpacing));
    QPolygonF way;
    way.reserve(count + 1);
    for (int index = 0; index <= count; ++index) {
        const double share = static_cast<double>(index) / count;
        const double left = 1 - std::min(1.0, std::min(share, 1 - share) * length / ramp);
        way.append(line.pointAt(share) + across * offset * std::cos(left * std::numbers::pi / 2));
    }
    return way;
}

double LinkRouter::costOf(const QPolygonF &way, Candidate from, Candidate to) const
{
    double cost = 0;
    for (const QPointF point : way)
        cost += intrusionAt(point, from, to) + (m_taken[patchAt(point)] || isOnBoxLine(point) ? 0.2 : 0);
    return cost;
}

/// From 0 in the clear to 1 in the middle of a plain candidate. An entry is large, and bears a line better.
double LinkRouter::intrusionAt(QPointF point, Candidate from, Candidate to) const
{
    const std::optional<Cell> cell = m_board.cellAt(point);
    if (!cell)
        return 1;
    const QRectF area = m_board.rectOf(*cell);
    const double size = area.width();
    if (!m_candidates.openCells().contains(*cell))
        return std::max(0.0, 1 - distanceBetween(point, area.center()) / size / entryRadius) / 2;
    double deepest = 0;
    for (const Digit digit : m_candidates.in(*cell)) {
        const Candidate each{*cell, digit};
        const double distance = distanceBetween(point, jottingRect(area, digit).center()) / size;
        if (each != from && each != to)
            deepest = std::max(deepest, m_diagram.badgeOf(each) ? badgeCost * (1 - distance / badgeRadius)
                                                                : 1 - distance / candidateRadius);
    }
    return deepest;
}

bool LinkRouter::isOnBoxLine(QPointF point) const
{
    const QPointF place = (point - m_board.frame().topLeft()) / m_board.cellSize();
    return std::min(std::abs(std::remainder(place.x(), 3)), std::abs(std::remainder(place.y(), 3)))
           < boxLineReach;
}

std::size_t LinkRouter::patchAt(QPointF point) const
{
    const QPointF place = (point - m_board.frame().topLeft()) / m_board.frame().width() * patchesPerSide;
    const auto within = [](double value) {
        return std::clamp(static_cast<int>(value), 0, patchesPerSide - 1);
    };
    return within(place.y()) * patchesPerSide + within(place.x());
}

} // namespace sudoduel
