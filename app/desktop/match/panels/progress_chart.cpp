#include "app/desktop/match/panels/progress_chart.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"

#include <algorithm>

namespace sudoduel {
namespace {

constexpr int mostTimeLabels = 8;

std::chrono::seconds labelStep(Millis end)
{
    for (const std::chrono::seconds step : {1s, 5s, 15s, 30s, 60s, 120s, 300s, 600s, 1800s, 3600s}) {
        if (end / step <= mostTimeLabels)
            return step;
    }
    return 4h;
}

std::vector<std::vector<Milestone>> linesOf(const Replay &replay)
{
    std::vector<std::vector<Milestone>> bySeat = timelineOf(replay);
    if (ruleOf(replay.setup.mode).teams == 1)
        return bySeat;
    std::vector<std::vector<Milestone>> byTeam(teamCount);
    for (std::size_t seat = 0; seat < bySeat.size(); ++seat)
        std::ranges::copy(bySeat[seat], std::back_inserter(byTeam[replay.setup.seats[seat].team]));
    for (std::vector<Milestone> &line : byTeam) {
        std::ranges::stable_sort(line, {}, &Milestone::at);
        int filled = 0;
        for (Milestone &milestone : line)
            milestone.filled = filled += milestone.ability ? 0 : 1;
    }
    return byTeam;
}

int filledAtEnd(const std::vector<Milestone> &line)
{
    return line.empty() ? 0 : line.back().filled;
}

} // namespace

QPen chartPen(int line, const QColor &colour, double em)
{
    QPen pen = chalkPen(colour, 0.17 * em);
    if (line > 0)
        pen.setDashPattern({line % 2 == 1 ? 2.0 * line : 0.1, 1.3 + 0.5 * line});
    return pen;
}

ProgressChart::ProgressChart(const Replay &replay, Millis end, SeatIndex own)
    : m_mode(replay.setup.mode)
    , m_own(own)
    , m_lines(linesOf(replay))
    , m_end(std::clamp<Millis>(end, 1s, std::max<Millis>(1s, replay.setup.limit)))
{
    setAccessibleRole(*this, QAccessible::Chart);
    setAccessibleName(tr("Cells filled over time"));
    setLayoutDirection(Qt::LeftToRight);
    // Racers are measured against their grids, and those who share one against each other.
    int toFill = 0;
    for (const SeatSetup &seat : replay.setup.seats)
        toFill += replay.setup.puzzles[seat.puzzle].emptyCells().size();
    m_cells = ruleOf(m_mode).hasOwnGrids ? toFill / teamCount : 2;
    for (const std::vector<Milestone> &line : m_lines)
        m_cells = std::max(m_cells, filledAtEnd(line));
}

QRectF ProgressChart::plotArea() const
{
    const double unit = em(this);
    return QRectF(rect()).adjusted(2.8 * unit, 2.4 * unit, -1.8 * unit, -2.1 * unit);
}

QPointF ProgressChart::pointAt(Millis time, int filled) const
{
    const QRectF plot = plotArea();
    return {plot.left() + plot.width() * (std::chrono::duration<double>(std::min(time, m_end)) / m_end),
            plot.bottom() - plot.height() * filled / m_cells};
}

void ProgressChart::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    paintBox(painter, rect(), 0.6 * em(this), theme().recess);
    paintAxes(painter);
    for (int line = 0; line < std::ssize(m_lines); ++line)
        paintProgress(painter, line);
    if (m_lines.size() > teamCount)
        paintLetters(painter);
}

void ProgressChart::paintLetters(QPainter &painter) const
{
    const double unit = em(this);
    const double spacing = 0.9 * unit;
    std::vector<std::pair<double, int>> ends;
    ends.reserve(m_lines.size());
    for (int line = 0; line < std::ssize(m_lines); ++line)
        ends.emplace_back(pointAt(m_end, filledAtEnd(m_lines[line])).y(), line);
    std::ranges::sort(ends);
    // Letters of lines that end together are stacked: downwards, as far as there is room for the rest.
    double highest = 0;
    double lowest = plotArea().bottom() - spacing * static_cast<double>(ends.size() - 1);
    for (const auto &[end, line] : ends) {
        const double y = std::min(std::max(end, highest), lowest);
        paintLine(painter, squareAt({plotArea().right() + spacing, y}, 1.4 * unit), Wording::seatLetter(line),
                  textFont(0.85 * unit), theme().ofSeat(m_mode, line, line, m_own));
        highest = y + spacing;
        lowest += spacing;
    }
}

void ProgressChart::paintAxes(QPainter &painter) const
{
    const double unit = em(this);
    const QFont font = textFont(0.85 * unit);
    paintLine(painter, QRectF(0.9 * unit, 0.4 * unit, width(), 1.3 * unit), accessibleName(), font,
              theme().dimChalk, Qt::AlignLeft);
    for (const int filled : {0, m_cells / 2, m_cells}) {
        painter.setPen(chalkPen(faded(theme().dimChalk, 0.3), 0.05 * unit));
        painter.drawLine(pointAt(0ms, filled), pointAt(m_end, filled));
        paintLine(painter, squareAt(pointAt(0ms, filled) - QPointF(1.3 * unit, 0), 2 * unit),
                  QString::number(filled), font, theme().dimChalk);
    }
    for (std::chrono::seconds time{}; time <= m_end; time += labelStep(m_end))
        paintLine(painter, squareAt(pointAt(time, 0) + QPointF(0, 1.1 * unit), 4 * unit),
                  Wording::clock(time), font, theme().dimChalk);
}

void ProgressChart::paintProgress(QPainter &painter, int line) const
{
    const double unit = em(this);
    const QColor colour = theme().ofSeat(m_mode, line, line, m_own);
    QPolygonF points({pointAt(0ms, 0)});
    for (const Milestone &milestone : m_lines[line])
        points.append(pointAt(milestone.at, milestone.filled));
    points.append(QPointF(plotArea().right(), points.last().y()));
    painter.setPen(chartPen(line, colour, unit));
    painter.drawPolyline(points);

    for (const Milestone &milestone : m_lines[line]) {
        if (!milestone.ability)
            continue;
        const QRectF badge = squareAt(pointAt(milestone.at, milestone.filled), 1.7 * unit);
        paintBox(painter, badge, badge.width() / 2, theme().boardBottom, chalkPen(colour, 0.08 * unit));
        paintAbilityIcon(painter, inset(badge, 0.34 * unit), *milestone.ability, colour);
    }
}

} // namespace sudoduel
