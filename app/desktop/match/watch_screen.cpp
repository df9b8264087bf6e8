#include "app/desktop/match/watch_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/panels/match_clock.h"
#include "app/desktop/match/panels/match_feed.h"
#include "app/desktop/match/panels/race_meter.h"
#include "net/client/spectator.h"
#include "net/wire/limits.h"

namespace sudoduel {

WatchScreen::WatchScreen(Clock &clock, const Spectator &spectator)
    : SplitScreen(clock, spectator.match()->setup())
    , m_spectator(spectator)
    , m_time(new MatchClock)
    , m_feed(new MatchFeed)
    , m_status(Text::paragraph({}, theme().cursor)->centred())
{
    Button *leave = (new Button(tr("Leave")))->onClick(this, &Screen::backRequested);
    featureWhoeverIsPicked();
    setMiddle(column({m_time, raceMeter(), {m_feed, 1}, {fitted(m_status), 2}, leave}));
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
    const SeatView view = watchersViewOf(match.state(), now);
    showView(view);
    showEvents(events);
    for (const Event &event : events)
        m_feed->add(event, shownView(), std::nullopt);
    m_time->setView(view);
    m_status->setText(status());
}

QString WatchScreen::status() const
{
    if (m_spectator.matchTime() < 0ms)
        return tr("The match has begun. You will see it in %1.")
            .arg(Wording::secondsLeft(-m_spectator.matchTime()));
    if (!m_spectator.isOver())
        return tr("You are watching, %1 behind the players.")
            .arg(Wording::secondsLeft(limits::watchingDelay));
    return OutcomeWording(*m_spectator.match()).headline({}) + u'\n' + tr("Stay to see a rematch.");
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
