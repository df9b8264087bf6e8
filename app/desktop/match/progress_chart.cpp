#include "app/desktop/match/progress_chart.h"

#include "app/desktop/access/assistance.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/painting.h"
#include "app/desktop/look/wording.h"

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

} // namespace

QPen chartPen(TeamIndex team, double em)
{
    QPen pen = chalkPen(theme().sides[team], 0.17 * em);
    if (team == 1)
        pen.setDashPattern({2, 1.8});
    return pen;
}

ProgressChart::ProgressChart(const Replay &replay, Millis end)
    : m_setup(replay.setup)
    , m_timeline(timelineOf(replay))
    , m_end(std::clamp<Millis>(end, 1s, std::max<Millis>(1s, replay.setup.limit)))
{
    setAccessibleRole(*this, QAccessible::Chart);
    setAccessibleName(tr("Cells filled over time"));
    setLayoutDirection(Qt::LeftToRight);
    for (const SeatSetup &seat : m_setup.seats)
        m_cells = std::max(m_cells, m_setup.puzzles[seat.puzzle].emptyCells().size());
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
    for (SeatIndex seat = 0; seat < std::ssize(m_timeline); ++seat)
        paintSeat(painter, seat);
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

void ProgressChart::paintSeat(QPainter &painter, SeatIndex seat) const
{
    const double unit = em(this);
    const TeamIndex team = m_setup.seats[seat].team;
    QPolygonF line({pointAt(0ms, 0)});
    for (const Milestone &milestone : m_timeline[seat])
        line.append(pointAt(milestone.at, milestone.filled));
    line.append(QPointF(plotArea().right(), line.last().y()));
    painter.setPen(chartPen(team, unit));
    painter.drawPolyline(line);

    for (const Milestone &milestone : m_timeline[seat]) {
        if (!milestone.ability)
            continue;
        const QRectF badge = squareAt(pointAt(milestone.at, milestone.filled), 1.7 * unit);
        paintBox(painter, badge, badge.width() / 2, theme().boardBottom,
                 chalkPen(theme().sides[team], 0.08 * unit));
        paintAbilityIcon(painter, inset(badge, 0.34 * unit), *milestone.ability, theme().sides[team]);
    }
}

} // namespace sudoduel
