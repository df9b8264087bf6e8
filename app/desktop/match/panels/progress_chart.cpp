#include "app/desktop/match/panels/progress_chart.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/race/race_wording.h"
#include "core/match/timeline.h"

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

void paintMistakeMark(QPainter &painter, QPointF centre, const QColor &colour, double em)
{
    const QRectF badge = squareAt(centre, 1.15 * em);
    paintBox(painter, badge, 0.2 * em, colour);
    paintCross(painter, inset(badge, 0.2 * em), theme().boardBottom);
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
    , m_end(std::clamp<Millis>(end, 1s, std::max<Millis>(1s, replay.setup.limit)))
{
    setAccessibleRole(*this, QAccessible::Chart);
    setLayoutDirection(Qt::LeftToRight);
    ruleOf(m_mode).isContest() ? plotRace(replay) : plotCells(replay);
}

void ProgressChart::plotRace(const Replay &replay)
{
    const RaceHistory history = RaceHistory::of(replay);
    m_top = 100;
    m_lines.assign(teamCount, {Point()});
    for (const RaceHistory::Step &step : history.steps)
        m_lines[step.team].push_back(
            {step.at, m_top * step.standing.sides[step.team].share, step.ability, step.isMistake});
    setAccessibleName(tr("Progress over time"));
    setAccessibleDescription(RaceWording::story(
        history, {OutcomeWording::nameOf(replay.setup, 0), OutcomeWording::nameOf(replay.setup, 1)}, m_end));
    // A screen reader reads what has the focus.
    setFocusPolicy(Qt::TabFocus);
}

void ProgressChart::plotCells(const Replay &replay)
{
    const std::vector<std::vector<Milestone>> timeline = timelineOf(replay);
    m_lines.assign(timeline.size(), {Point()});
    for (SeatIndex seat = 0; seat < std::ssize(timeline); ++seat) {
        std::vector<Point> &line = m_lines[ruleOf(m_mode).teams > 1 ? replay.setup.seats[seat].team : seat];
        for (const Milestone &milestone : timeline[seat]) {
            line.push_back({milestone.at, static_cast<double>(milestone.filled)});
            m_top = std::max(m_top, milestone.filled);
        }
    }
    setAccessibleName(tr("Cells filled over time"));
}

QRectF ProgressChart::plotArea() const
{
    const double unit = em(this);
    return QRectF(rect()).adjusted(3.6 * unit, 2.6 * unit, -1.8 * unit, -2.1 * unit);
}

QPointF ProgressChart::pointAt(Millis time, double height) const
{
    const QRectF plot = plotArea();
    return {plot.left() + plot.width() * (std::chrono::duration<double>(std::min(time, m_end)) / m_end),
            plot.bottom() - plot.height() * height / m_top};
}

void ProgressChart::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    paintBox(painter, rect(), 0.6 * em(this), theme().recess,
             hasFocus() ? chalkPen(theme().cursor, 0.18 * em(this)) : QPen(Qt::NoPen));
    paintKey(painter);
    paintAxes(painter);
    for (int line = 0; line < std::ssize(m_lines); ++line)
        paintProgress(painter, line);
    for (int line = 0; line < std::ssize(m_lines); ++line)
        paintAbilities(painter, line);
    // Last, because they are the smallest.
    for (int line = 0; line < std::ssize(m_lines); ++line)
        paintMistakes(painter, line);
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
        ends.emplace_back(pointAt(m_end, m_lines[line].back().height).y(), line);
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

void ProgressChart::paintKey(QPainter &painter) const
{
    const double unit = em(this);
    const QFont font = textFont(0.85 * unit);
    const QRectF line(0.9 * unit, 0.4 * unit, width() - 2.7 * unit, 1.3 * unit);
    paintLine(painter, line, accessibleName(), font, theme().dimChalk, Qt::AlignLeft);
    const auto hasMistake = [](const auto &points) { return std::ranges::any_of(points, &Point::isMistake); };
    if (std::ranges::none_of(m_lines, hasMistake))
        return;
    const QString label = tr("Mistake");
    paintLine(painter, line, label, font, theme().dimChalk, Qt::AlignRight);
    const double left = line.right() - QFontMetricsF(font).horizontalAdvance(label);
    paintMistakeMark(painter, {left - unit, line.center().y()}, theme().dimChalk, unit);
}

void ProgressChart::paintAxes(QPainter &painter) const
{
    const double unit = em(this);
    const QFont font = textFont(0.85 * unit);
    for (const int level : {0, m_top / 2, m_top}) {
        painter.setPen(chalkPen(faded(theme().dimChalk, 0.3), 0.05 * unit));
        painter.drawLine(pointAt(0ms, level), pointAt(m_end, level));
        paintLine(painter, squareAt(pointAt(0ms, level) - QPointF(1.8 * unit, 0), 3 * unit),
                  ruleOf(m_mode).isContest() ? RaceWording::percent(level) : QString::number(level), font,
                  theme().dimChalk);
    }
    for (std::chrono::seconds time{}; time <= m_end; time += labelStep(m_end))
        paintLine(painter, squareAt(pointAt(time, 0) + QPointF(0, 1.1 * unit), 4 * unit),
                  Wording::clock(time), font, theme().dimChalk);
}

void ProgressChart::paintProgress(QPainter &painter, int line) const
{
    QPolygonF points;
    for (const Point &point : m_lines[line])
        points.append(pointAt(point.at, point.height));
    points.append(QPointF(plotArea().right(), points.last().y()));
    painter.setPen(chartPen(line, theme().ofSeat(m_mode, line, line, m_own), em(this)));
    painter.drawPolyline(points);
}

void ProgressChart::paintMistakes(QPainter &painter, int line) const
{
    for (const Point &point : m_lines[line]) {
        if (point.isMistake)
            paintMistakeMark(painter, pointAt(point.at, point.height),
                             theme().ofSeat(m_mode, line, line, m_own), em(this));
    }
}

void ProgressChart::paintAbilities(QPainter &painter, int line) const
{
    const double unit = em(this);
    const QColor colour = theme().ofSeat(m_mode, line, line, m_own);
    for (const Point &point : m_lines[line]) {
        if (!point.ability)
            continue;
        const QRectF badge = squareAt(pointAt(point.at, point.height), 1.7 * unit);
        paintBox(painter, badge, badge.width() / 2, theme().boardBottom, chalkPen(colour, 0.08 * unit));
        paintAbilityIcon(painter, inset(badge, 0.34 * unit), *point.ability, colour);
    }
}

} // namespace sudoduel
