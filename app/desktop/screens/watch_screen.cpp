#include "app/desktop/screens/watch_screen.h"

#include "app/desktop/look/wording.h"
#include "app/desktop/match/match_feed.h"
#include "app/desktop/match/player_panel.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/text.h"
#include "net/peer/spectator.h"
#include "net/wire/limits.h"

namespace sudoduel {

namespace {

/// The column between the boards is narrow, and would part a number from its unit.
QString unbroken(Millis time)
{
    return Wording::secondsLeft(time).replace(u' ', QChar::Nbsp);
}

} // namespace

WatchScreen::WatchScreen(Clock &clock, const Spectator &spectator)
    : SplitScreen(clock, spectator.match()->setup())
    , m_spectator(spectator)
    , m_time((new Text({}, 3.7))->centred())
    , m_feed(new MatchFeed)
    , m_status(Text::paragraph({}, theme().cursor)->centred())
{
    Button *leave = (new Button(tr("Leave")))->onClick(this, &Screen::backRequested);
    m_time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMiddle(column({m_time, {m_feed, 1}, {fitted(m_status), 2}, leave}));
    setFocusProxy(leave);
    connect(&spectator, &Spectator::advanced, this, &WatchScreen::refresh);
    // The next match has a screen of its own.
    connect(&spectator, &Spectator::matchChanged, this, [this] { m_spectator.disconnect(this); });
    refresh({});
}

void WatchScreen::refresh(const Events &events)
{
    const Match &match = *m_spectator.match();
    const Millis now = m_spectator.isOver() ? match.settlesAt() : m_spectator.matchTime();
    for (SeatIndex seat = 0; seat < seatCount(); ++seat) {
        panelOf(seat).setView(match.viewAt(seat, now));
        for (const Event &event : visibleEvents(events, seat))
            panelOf(seat).animate(event);
    }
    SeatView fromTheStands = match.viewAt(0, now);
    fromTheStands.self = seatCount();
    for (const Event &event : events)
        m_feed->add(event, fromTheStands);
    const Millis limit = match.setup().limit;
    m_time->setText(
        Wording::clock(std::chrono::ceil<std::chrono::seconds>(limit - std::clamp(now, 0ms, limit))));
    m_status->setText(status());
}

QString WatchScreen::status() const
{
    if (m_spectator.matchTime() < 0ms)
        return tr("The match has begun. You will see it in %1.").arg(unbroken(-m_spectator.matchTime()));
    if (!m_spectator.isOver())
        return tr("You are watching, %1 behind the players.").arg(unbroken(limits::watchingDelay));
    const std::vector<SeatSetup> &seats = m_spectator.match()->setup().seats;
    const std::optional<TeamIndex> winner = m_spectator.match()->finalOutcome().winner;
    if (!winner)
        return tr("Nobody has won. Stay to see a rematch.");
    return tr("%1 has won. Stay to see a rematch.")
        .arg(QString::fromStdString(std::ranges::find(seats, *winner, &SeatSetup::team)->name));
}

IntermissionScreen::IntermissionScreen()
{
    QLayout *title = titleRow(tr("Watching"), tr("Leave"));
    const QString text = tr("This room is full. Its next match will show here, %1 behind the players.");
    setContent(column({title, Stretch{},
                       Text::paragraph(text.arg(Wording::secondsLeft(limits::watchingDelay)))->centred(),
                       Stretch{}}),
               44, title->itemAt(1)->widget());
}

} // namespace sudoduel
