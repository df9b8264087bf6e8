#include "app/desktop/home/tutorial/tutorial_duel.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// In whatever order it is filled, some row, column or box lacks only one digit.
constexpr std::string_view tutorialPuzzle = "591862743"
                                            "8.34.1652"
                                            "246.378.1"
                                            "158674329"
                                            "36.1.9578"
                                            "9273584.6"
                                            "6.2785934"
                                            "43591..87"
                                            "789243165";
constexpr SeatIndex coachSeat = 1;
/// One each for the steps after jotting that end with a digit.
constexpr int cellsKeptForLessons = 4;
constexpr int cellsTheCoachLeaves = 2;
constexpr Millis coachsThinkingTime = 2s;
constexpr Millis timeUntilStuck = 12s;
constexpr Millis timeOnTheClock = 1min;
/// Freezes grow with a slower one, and a learner's should be short.
constexpr Pace tutorialPace = 5s;

Setup tutorialSetup(const QString &playerName, const QString &coachName, Ability ability)
{
    return {
        .puzzles = {*Grid::fromLine(tutorialPuzzle)},
        .limit = longestTimeLimit,
        .seats = {{.name = playerName.toStdString(), .team = 0, .loadout = {ability}, .pace = tutorialPace},
                  {.name = coachName.toStdString(),
                   .team = 1,
                   .loadout = {TutorialDuel::coachesAbility},
                   .bot = true,
                   .pace = tutorialPace}},
        .ruleset = currentStandard};
}

/// The first cell that is the last of a box, row or column which is wholly on show.
std::optional<Single> findLastCell(const PlayerView &player, const Grid &solution)
{
    const CellSet empty = player.cellsThatAre(CellKind::Empty);
    for (const Cell cell : empty) {
        for (const UnitKind kind : {UnitKind::Box, UnitKind::Row, UnitKind::Column}) {
            const Unit unit = unitOf(cell, kind);
            if ((unit.cells() & empty).size() == 1 && !unit.cells().intersects(player.hiddenCells()))
                return Single{{cell, *solution.at(cell)}, SingleKind::LastInUnit, unit};
        }
    }
    return std::nullopt;
}

template <typename Kind>
bool hasEvent(const Events &events)
{
    return std::ranges::any_of(events,
                               [](const Event &event) { return std::holds_alternative<Kind>(event.what); });
}

} // namespace

TutorialDuel::TutorialDuel(Clock &clock, const QString &playerName, const QString &coachName, Ability ability)
    : m_clock(clock)
    , m_start(clock.now())
    , m_match(tutorialSetup(playerName, coachName, ability))
    , m_timer(clock.makeTimer([this] { tick(); }))
{}

SeatView TutorialDuel::view() const
{
    SeatView view = m_match.viewAt(playerSeat, now());
    view.limit = (view.outcome ? view.outcome->at : view.now) + timeOnTheClock;
    return view;
}

Lesson TutorialDuel::lesson() const
{
    const bool suggests = m_step <= Lesson::Step::Earn || (m_step != Lesson::Step::Use && now() >= m_stuckAt);
    return {m_step,
            suggests ? findLastCell(view().own(), m_match.state().course->solutions[playerSeat])
                     : std::nullopt,
            m_insists};
}

std::optional<Pace> TutorialDuel::pace() const
{
    if (cellsLeft(playerSeat) > 0)
        return std::nullopt;
    std::vector<Millis> gaps;
    for (std::size_t digit = 1; digit < m_digitTimes.size(); ++digit)
        gaps.push_back(m_digitTimes[digit] - m_digitTimes[digit - 1]);
    std::ranges::sort(gaps);
    const Millis time = gaps[gaps.size() / 2] * std::ssize(m_digitTimes);
    return paceShown(setup().puzzles.front(), m_match.state().seats[playerSeat].grid, std::max(time, 1ms));
}

void TutorialDuel::act(const Action &action)
{
    const bool awaitsLesson = m_step == Lesson::Step::Jot || m_step == Lesson::Step::Use;
    if (isA<action::Place>(action) && awaitsLesson && cellsLeft(playerSeat) <= cellsKeptForLessons)
        m_insists = true;
    else
        learnFrom(action, apply(playerSeat, action));
    refresh();
}

Events TutorialDuel::apply(SeatIndex seat, const Action &action)
{
    Events events = m_match.apply({now(), now(), seat, action});
    std::ranges::copy(visibleEvents(m_match.state(), events, playerSeat), std::back_inserter(m_events));
    return events;
}

void TutorialDuel::learnFrom(const Action &action, const Events &events)
{
    using enum Lesson::Step;
    const Lesson::Step before = m_step;
    m_hasUsedAbility = m_hasUsedAbility || hasEvent<event::AbilityUsed>(events);
    if (hasEvent<event::Filled>(events))
        afterDigit();
    else if (hasEvent<event::Mistaken>(events))
        m_stuckAt = now();
    else if (m_step == Jot && isA<action::Jot>(action) && !hasEvent<event::Refused>(events))
        m_step = Earn;
    if (m_step == Use && m_hasUsedAbility) {
        m_step = Used;
        m_stuckAt = now() + timeUntilStuck;
    }
    m_insists = m_insists && m_step == before;
}

void TutorialDuel::afterDigit()
{
    using enum Lesson::Step;
    m_digitTimes.push_back(now());
    m_stuckAt = now() + timeUntilStuck;
    m_coachMovesAt = now() + coachsThinkingTime;
    if (m_step == Place) {
        m_step = Jot;
    } else if (m_step == Earn && (m_hasUsedAbility || view().own().isReady(Tier::Basic, now()))) {
        m_step = Use;
    } else if (m_step == Used) {
        while (!view().players[coachSeat].isReady(Tier::Basic, now()) && cellsLeft(coachSeat) > 1)
            fillForCoach();
        apply(coachSeat, action::UseAbility{coachesAbility});
        m_step = Suffer;
    } else if (m_step == Suffer) {
        m_step = Finish;
    }
}

void TutorialDuel::tick()
{
    if (now() >= m_coachMovesAt && cellsLeft(coachSeat) > cellsLeft(playerSeat)
        && cellsLeft(coachSeat) > cellsTheCoachLeaves) {
        fillForCoach();
        m_coachMovesAt = now() + coachsThinkingTime;
    }
    refresh();
}

/// From the bottom up, where the prompts do not cover its board, and where Peek has something new to show.
void TutorialDuel::fillForCoach()
{
    Cell last;
    for (const Cell cell : m_match.state().seats[coachSeat].grid.emptyCells())
        last = cell;
    apply(coachSeat, action::Place{last, *m_match.state().course->solutions[coachSeat].at(last)});
}

void TutorialDuel::refresh()
{
    if (m_isFinished)
        return;
    const SeatView shown = view();
    emit viewChanged(shown);
    if (!m_events.empty())
        emit happened(std::exchange(m_events, {}));
    // Until it is settled, a finish could still be overtaken in a real match.
    m_isFinished = shown.outcome && shown.now >= m_match.settlesAt();
    if (m_isFinished)
        emit finished();
    else
        m_timer->startAt(m_start + std::min(shown.now + 250ms, shown.nextChange().value_or(Millis::max())));
}

} // namespace sudoduel
