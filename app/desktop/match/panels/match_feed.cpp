#include "app/desktop/match/panels/match_feed.h"

#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/look/painting.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/match/modes/viewpoint.h"

namespace sudoduel {
namespace {

constexpr std::size_t linesKept = 4;
constexpr int longestShownName = 13;

} // namespace

MatchFeed::MatchFeed(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::StaticText);
}

QString MatchFeed::textOf(const Event &event, const SeatView &view, std::optional<SeatIndex> reader) const
{
    const PlayerView &player = view.players[event.seat];
    const QString name = player.vacated && !view.rule().hasPlaces
                             ? tr("Bot")
                             : fontMetrics().elidedText(QString::fromStdString(player.name), Qt::ElideMiddle,
                                                        fontMetrics().averageCharWidth() * longestShownName);
    if (const auto *use = std::get_if<event::AbilityUsed>(&event.what)) {
        const QString ability = Wording::name(use->ability);
        if (use->blocked)
            return tr("%1 was blocked").arg(ability);
        return event.seat == reader ? tr("You used %1").arg(ability) : tr("%1 used %2").arg(name, ability);
    }
    const auto *mistake = std::get_if<event::Mistaken>(&event.what);
    if (mistake && mistake->forfeit > 0 && reader) {
        const int cells = mistake->forfeit;
        //: In a narrow column. A mistake has filled so many cells of the other side.
        return view.players[*reader].team == player.team ? tr("Wrong: rival +%n cell(s)", nullptr, cells)
                                                         : tr("They erred: +%n cell(s)", nullptr, cells);
    }
    if (mistake && mistake->reward > 0) {
        if (!reader)
            return tr("%1 guessed wrong").arg(name);
        //: In a narrow column. %1 is the points that a wrong guess gives the other side.
        return (view.players[*reader].team == player.team ? tr("Guess: rival +%1 pts")
                                                          : tr("Their guess: +%1 pts"))
            .arg(mistake->reward);
    }
    if (const auto *pass = std::get_if<event::Passed>(&event.what))
        return (pass->timedOut ? tr("%1 timed out") : tr("%1 passed")).arg(name);
    const auto *filled = std::get_if<event::Filled>(&event.what);
    if (!filled || !filled->byHint || !view.rule().hasScores || !view.own().cells[filled->cell].digit)
        return {};
    //: In a narrow column, so keep it short. %3 is the digit that a hint has filled in.
    return tr("Row %1, column %2: %3")
        .arg(filled->cell.row() + 1)
        .arg(filled->cell.column() + 1)
        .arg(view.own().cells[filled->cell].digit->value());
}

void MatchFeed::add(const Event &event, const SeatView &view, std::optional<SeatIndex> reader)
{
    const QString text = textOf(event, view, reader);
    if (text.isEmpty() || (reader && !concerns(event, view, *reader)))
        return;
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
