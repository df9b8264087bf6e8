#include "app/desktop/home/profile/pace_chart.h"

#include "app/desktop/home/ladder/progress_wording.h"
#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"

#include <QDateTime>

namespace sudoduel {
namespace {

constexpr std::size_t racesDrawn = 50;
constexpr std::size_t racesSpoken = 5;
constexpr int scaleSteps = 4;

} // namespace

PaceChart::PaceChart(const PlayerProgress &progress)
{
    const std::vector<PlayerProgress::PaceShown> &paces = progress.paces();
    for (std::size_t race = paces.size() - std::min(paces.size(), racesDrawn); race < paces.size(); ++race) {
        m_races.push_back(
            {QDateTime::fromMSecsSinceEpoch(paces[race].at.count()).date().toString(Qt::ISODate),
             paces[race].pace, progress.pace(race + 1)});
        const Pace slower = std::max(m_races.back().shown, m_races.back().learned);
        m_step = std::max(m_step, std::chrono::ceil<std::chrono::seconds>(slower / scaleSteps));
    }
    setAccessibleRole(*this, QAccessible::Chart);
    setAccessibleName(tr("Pace over time"));
    setAccessibleDescription(inWords());
    setLayoutDirection(Qt::LeftToRight);
    // So that a screen reader can be led to it.
    setFocusPolicy(isAssisted() ? Qt::TabFocus : Qt::NoFocus);
}

QString PaceChart::inWords() const
{
    if (m_races.empty())
        return tr("Play a duel, and your pace will be shown here.");
    QStringList latest;
    for (const Race &race : std::span(m_races).last(std::min(m_races.size(), racesSpoken)))
        latest.append(ProgressWording::seconds(race.shown));
    return tr("From %1 a cell on %2 to %3 now. The latest races: %4.")
        .arg(ProgressWording::seconds(m_races.front().learned), m_races.front().date,
             ProgressWording::seconds(m_races.back().learned), latest.join(tr(", ")));
}

QRectF PaceChart::plotArea() const
{
    const double unit = em(this);
    return QRectF(rect()).adjusted(4 * unit, 1.2 * unit, -1.4 * unit, -2.2 * unit);
}

QPointF PaceChart::pointAt(std::size_t race, Pace pace) const
{
    const QRectF plot = plotArea();
    const double across = (static_cast<double>(race) + 0.5) / static_cast<double>(m_races.size());
    return {plot.left() + plot.width() * across,
            plot.bottom() - plot.height() * (std::chrono::duration<double>(pace) / (m_step * scaleSteps))};
}

void PaceChart::paintAxes(QPainter &painter) const
{
    const double unit = em(this);
    const QRectF plot = plotArea();
    const QFont font = readingFont(0.85 * unit);
    for (int line = 0; line <= scaleSteps; ++line) {
        const double y = pointAt(0, m_step * line).y();
        painter.setPen(chalkPen(faded(theme().dimChalk, 0.25), 0.05 * unit));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        paintLine(painter, QRectF(0, y - unit, 3.6 * unit, 2 * unit), ProgressWording::seconds(m_step * line),
                  font, theme().dimChalk, Qt::AlignRight);
    }
    const QRectF dates(plot.left(), plot.bottom() + 0.3 * unit, plot.width(), 1.6 * unit);
    const bool isOneDay = m_races.front().date == m_races.back().date;
    paintLine(painter, dates, m_races.front().date, font, theme().dimChalk,
              isOneDay ? Qt::AlignCenter : Qt::AlignLeft);
    if (!isOneDay)
        paintLine(painter, dates, m_races.back().date, font, theme().dimChalk, Qt::AlignRight);
}

void PaceChart::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    const double unit = em(this);
    paintBox(painter, rect(), 0.6 * unit, theme().recess,
             hasFocus() ? chalkPen(theme().cursor, 0.18 * unit) : Qt::NoPen);
    if (m_races.empty())
        return paintParagraph(painter, inset(rect(), unit), accessibleDescription(), readingFont(unit),
                              theme().dimChalk, Qt::AlignCenter);
    paintAxes(painter);
    QPolygonF learned;
    painter.setPen(chalkPen(theme().dimChalk, 0.35 * unit));
    for (std::size_t race = 0; race < m_races.size(); ++race) {
        painter.drawPoint(pointAt(race, m_races[race].shown));
        learned.append(pointAt(race, m_races[race].learned));
    }
    painter.setPen(chalkPen(theme().sides[0], 0.2 * unit));
    painter.drawPolyline(learned);
    painter.setPen(chalkPen(theme().sides[0], 0.7 * unit));
    painter.drawPoint(learned.back());
}

} // namespace sudoduel
