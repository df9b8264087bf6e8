#include "app/desktop/match/feedback/match_sounds.h"

#include "app/desktop/kit/audio/speaker.h"
#include "app/desktop/match/modes/viewpoint.h"
#include "app/desktop/match/panels/time_warning.h"

#include <bitset>

namespace sudoduel {
namespace {

using std::chrono::seconds;

constexpr seconds lastTicks = 5s;

Sound soundOfEvent(const Event &event, bool isOwn)
{
    return std::visit(
        Overloaded{
            [isOwn](const event::Filled &) { return isOwn ? Sound::Correct : Sound::OthersCorrect; },
            [isOwn](const event::Mistaken &) { return isOwn ? Sound::Mistake : Sound::OthersMistake; },
            [isOwn](const event::UnitCompleted &) { return isOwn ? Sound::Line : Sound::OthersLine; },
            [](const event::AbilityUsed &use) { return use.blocked ? Sound::Blocked : soundOf(use.ability); },
            [](const event::Passed &) { return Sound::Tick; },
            [](const event::Refused &) { return Sound::Refusal; },
        },
        event.what);
}

Sound soundOfNews(RaceNews news, bool isOwn)
{
    if (news.kind == RaceNews::Kind::TookLead)
        return isOwn ? Sound::Lead : Sound::OthersLead;
    return isOwn ? Sound::LastCells : Sound::OthersLastCells;
}

/// As the clock shows it, but with the countdown added.
seconds timeLeft(const SeatView &view)
{
    return std::chrono::ceil<seconds>(view.deadline().value_or(view.limit) - view.now);
}

std::optional<Sound> clockSound(const std::optional<SeatView> &before, const SeatView &view)
{
    const seconds left = timeLeft(view);
    if (view.outcome || (before && timeLeft(*before) == left))
        return std::nullopt;
    if (view.now < 0ms)
        return Sound::Tick;
    if (before && before->now < 0ms)
        return Sound::Go;
    if (before && timeLeft(*before) > timeWarning && left <= timeWarning)
        return Sound::Hurry;
    return left <= lastTicks ? std::optional(Sound::Tick) : std::nullopt;
}

/// Jottings also change when a digit is placed, when an ability strikes and when cells are hidden or shown.
bool hasJotted(const PlayerView &before, const PlayerView &after)
{
    if (before.cellsThatAre(CellKind::Empty) != after.cellsThatAre(CellKind::Empty)
        || before.effects.periods != after.effects.periods)
        return false;
    for (const Cell cell : CellSet::all() - before.hiddenCells() - after.hiddenCells()) {
        if (before.cells[cell].jottings != after.cells[cell].jottings)
            return true;
    }
    return false;
}

} // namespace

MatchSounds::MatchSounds(Speaker &speaker, QObject *parent)
    : QObject(parent)
    , m_speaker(speaker)
{}

void MatchSounds::setView(const SeatView &view)
{
    if (const std::optional<Sound> sound = clockSound(m_view, view))
        m_speaker.play(*sound);
    if (m_view && !m_view->outcome && m_view->self == view.self && hasJotted(m_view->own(), view.own()))
        m_speaker.play(Sound::Jot);
    // Two at once would blur, and the last cells, which come last, matter more.
    if (const std::vector<RaceNews> news = m_race.follow(view); !news.empty())
        m_speaker.play(soundOfNews(news.back(), news.back().team == view.own().team));
    if (m_view && !m_view->own().finishedAt && view.own().finishedAt && !view.outcome)
        m_speaker.play(view.own().place == 1 ? Sound::Win : Sound::Lead);
    m_view = view;
}

void MatchSounds::hear(const Events &events)
{
    std::bitset<soundCount> heard;
    for (const Event &event : events) {
        if (m_view && !concerns(event, *m_view, m_view->self))
            continue;
        const Sound sound = soundOfEvent(event, m_view && event.seat == m_view->self);
        if (!heard.test(indexOf(sound)))
            m_speaker.play(sound);
        heard.set(indexOf(sound));
    }
}

void MatchSounds::announceOutcome()
{
    if (!m_view || !m_view->outcome)
        return;
    if (const std::optional<TeamIndex> winner = m_view->outcome->winner)
        m_speaker.play(winner == m_view->own().team ? Sound::Win : Sound::Lose);
    else
        m_speaker.play(Sound::Draw);
}

} // namespace sudoduel
