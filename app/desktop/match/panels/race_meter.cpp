#include "app/desktop/match/panels/race_meter.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/match/race/race_wording.h"

namespace sudoduel {
namespace {

constexpr Millis litTime = 2s;

// In em.
constexpr double captionHeight = 1.7;
constexpr double laneStep = 0.9;
constexpr double longestName = 4.6;

} // namespace

RaceMeter::RaceMeter(Clock &clock)
    : m_animator(*this, clock)
{
    setAccessibleRole(*this, QAccessible::StaticText);
    // Like the bars over the boards, the lanes are never mirrored.
    setLayoutDirection(Qt::LeftToRight);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void RaceMeter::setView(const SeatView &view)
{
    for (const RaceNews news : m_tracker.follow(view)) {
        if (news.kind == RaceNews::Kind::TookLead)
            m_lit = m_animator.hold(litTime, [this] { return rect(); });
    }
    const RaceStanding standing = *RaceStanding::of(view);
    if (std::exchange(m_standing, standing) == standing)
        return;
    m_names = {RaceWording::nameOf(view, 0), RaceWording::nameOf(view, 1)};
    setAccessibleName(RaceWording::lead(standing, m_names[standing.leader.value_or(0)], m_own));
    setAccessibleDescription(RaceWording::shares(m_names, standing));
    update();
}

QSize RaceMeter::sizeHint() const
{
    return {ems(this, 9), ems(this, captionHeight + 0.3 + teamCount * laneStep)};
}

void RaceMeter::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    paintCaption(painter);
    paintLanes(painter);
}

void RaceMeter::paintCaption(QPainter &painter) const
{
    const double unit = em(this);
    const QRectF area(0, 0, width(), std::round(captionHeight * unit));
    const std::optional<TeamIndex> leader = m_standing.leader;
    QColor ink = leader ? theme().sides[*leader] : theme().dimChalk;
    if (leader && (m_standing.isOver || m_lit.contains(m_animator.now()))) {
        paintBox(painter, area, area.height() / 2, ink);
        ink = theme().boardBottom;
    }
    const QFont font = textFont(1.05 * unit);
    const QFontMetricsF metrics(font);
    const QString &wholeName = m_names[leader.value_or(0)];
    QString name = metrics.elidedText(wholeName, Qt::ElideRight, longestName * unit);
    if (m_own && name != wholeName) {
        //: Stands for a name that is too long, in "%1 leads" and "%1 wins".
        name = RaceWording::tr("Rival");
    }
    const QString text = RaceWording::lead(m_standing, name, m_own);
    const double crown = leader ? 1.35 * unit : 0;
    const double words = std::min(metrics.horizontalAdvance(text) + 1, width() - crown - 0.7 * unit);
    const double left = (width() - words - crown) / 2;
    if (leader)
        paintCrown(painter, squareAt({left + 0.55 * unit, area.center().y()}, 1.1 * unit), ink);
    paintLine(painter, {left + crown, 0, words, area.height()}, text, font, ink);
}

void RaceMeter::paintLanes(QPainter &painter) const
{
    const double step = ems(this, laneStep);
    const double top = height() - teamCount * step;
    const double square = step / 2;
    const double finish = width() - 2 * square;
    for (int row = 0; row < 2 * teamCount; ++row)
        painter.fillRect(QRectF(finish + row % 2 * square, top + row * square, square, square),
                         theme().chalk);

    for (TeamIndex team = 0; team < teamCount; ++team) {
        const QColor colour = theme().sides[team];
        const double y = top + (team + 0.5) * step;
        const QPointF start(step / 2, y);
        const QPointF runner(std::lerp(start.x(), finish - step / 2, m_standing.sides[team].share), y);
        painter.setPen(chalkPen(faded(colour, 0.25), step * 0.25));
        painter.drawLine(runner, QPointF(finish - step / 4, y));
        painter.setPen(chalkPen(colour, step * 0.25));
        painter.drawLine(start, runner);
        // One is round and one is square, so that colour is not all that tells them apart.
        paintBox(painter, squareAt(runner, step * 0.82), step * (team == 0 ? 0.41 : 0.12), colour);
    }
}

} // namespace sudoduel
