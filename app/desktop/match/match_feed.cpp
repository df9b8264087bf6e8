#include "app/desktop/match/match_feed.h"

#include "app/desktop/access/assistance.h"
#include "app/desktop/look/painting.h"
#include "app/desktop/look/wording.h"

namespace sudoduel {
namespace {

constexpr std::size_t linesKept = 4;
constexpr int longestShownName = 10;

} // namespace

MatchFeed::MatchFeed(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::StaticText);
}

void MatchFeed::add(const Event &event, const SeatView &view)
{
    const auto *use = std::get_if<event::AbilityUsed>(&event.what);
    if (!use)
        return;
    const QString ability = Wording::name(use->ability);
    const QString name =
        fontMetrics().elidedText(QString::fromStdString(view.players[event.seat].name), Qt::ElideRight,
                                 fontMetrics().averageCharWidth() * longestShownName);
    QString text =
        event.seat == view.self ? tr("You used %1").arg(ability) : tr("%1 used %2").arg(name, ability);
    if (use->blocked)
        text = tr("%1 was blocked").arg(ability);
    m_lines.push_front({text, theme().sides[view.players[event.seat].team]});
    m_lines.resize(std::min(m_lines.size(), linesKept));
    setAccessibleName(text);
    update();
}

void MatchFeed::paintEvent(QPaintEvent *)
{
    ChalkPainter painter(this);
    QRectF area(0, 0, width(), 1.3 * em(this));
    for (const Line &line : m_lines) {
        const bool newest = &line == &m_lines.front();
        if (area.bottom() <= height())
            paintLine(painter, area, line.text, readingFont((newest ? 0.95 : 0.8) * em(this)), line.colour);
        area.translate(0, area.height());
    }
}

} // namespace sudoduel
