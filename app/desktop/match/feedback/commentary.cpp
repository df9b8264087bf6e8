#include "app/desktop/match/feedback/commentary.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/audio/speaker.h"
#include "app/desktop/match/feedback/match_speech.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/viewpoint.h"
#include "app/desktop/match/race/race_wording.h"

namespace sudoduel {

Commentary::Commentary(Speaker &speaker, QWidget &screen)
    : m_speaker(speaker)
    , m_screen(screen)
{}

void Commentary::setView(const SeatView &view)
{
    // A watcher's wait is much longer than the players' countdown.
    if (view.now < -countdownTime)
        return;
    if (!m_sounds)
        m_sounds.emplace(m_speaker);
    m_sounds->setView(view);
    for (const RaceNews news : m_race.follow(view))
        announce(m_screen, RaceWording::of(news, view, std::nullopt));
    if (view.outcome && m_view && !m_view->outcome)
        tellOutcome(view);
    m_view = view;
}

void Commentary::tellOutcome(const SeatView &view)
{
    const std::optional<TeamIndex> winner = view.outcome->winner;
    m_speaker.play(winner ? Sound::Win : Sound::Draw);
    announce(m_screen, winner && view.rule().isHeadToHead()
                           ? OutcomeWording::tr("%1 wins").arg(RaceWording::nameOf(view, *winner))
                           : OutcomeWording::banner(view, false));
}

void Commentary::hear(Events events)
{
    if (!m_view)
        return;
    std::erase_if(events, [this](const Event &event) {
        return std::holds_alternative<event::Refused>(event.what) || !concerns(event, *m_view, m_view->self);
    });
    m_sounds->hear(events);
    for (const Event &event : events) {
        if (const auto *use = std::get_if<event::AbilityUsed>(&event.what))
            announce(m_screen, MatchSpeech::ofOthersUse(
                                   QString::fromStdString(m_view->players[event.seat].name), *use));
    }
}

void Commentary::forget()
{
    m_view.reset();
    m_sounds.reset();
    m_race = {};
}

} // namespace sudoduel
