#include "app/desktop/match/feedback/match_announcer.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/match/feedback/match_speech.h"
#include "app/desktop/match/modes/viewpoint.h"
#include "app/desktop/match/race/race_wording.h"

#include <QWidget>

namespace sudoduel {

MatchAnnouncer::MatchAnnouncer(QWidget &screen)
    : QObject(&screen)
    , m_screen(screen)
{}

void MatchAnnouncer::setView(const SeatView &view)
{
    if (!isAssisted() || !m_screen.isVisible()) {
        m_race = {};
        return m_view.reset();
    }
    const SeatView shown = asSeenBy(view.self, view);
    QStringList sentences = MatchSpeech::ofChange(m_view, shown);
    for (const RaceNews news : m_race.follow(shown))
        sentences << RaceWording::of(news, shown, shown.own().team);
    announce(m_screen, sentences.join(u' '));
    m_view = shown;
}

void MatchAnnouncer::hear(const Events &events)
{
    if (m_view)
        announce(m_screen, MatchSpeech::of(events, *m_view).join(u' '));
}

void MatchAnnouncer::announceOutcome()
{
    if (m_view)
        announce(m_screen, MatchSpeech::ofOutcome(*m_view));
}

} // namespace sudoduel
