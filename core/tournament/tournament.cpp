#include "core/tournament/tournament.h"

#include "core/tournament/schedule.h"

#include <algorithm>
#include <bitset>

namespace sudoduel {
namespace {

void decide(Fixture &fixture, std::optional<FixtureResult> result, FixtureBasis basis)
{
    fixture.running.reset();
    fixture.result = result;
    fixture.basis = basis;
}

FixtureResult winForHigherSeed(const Fixture &fixture)
{
    return fixture.first < fixture.second ? FixtureResult::FirstWon : FixtureResult::SecondWon;
}

} // namespace

Tournament::Tournament(const TournamentPlan &plan)
    : m_plan(plan)
{}

std::optional<TournamentError> Tournament::apply(const TournamentEvent &event)
{
    const Refusal refusal = std::visit([this](const auto &content) { return this->handle(content); }, event);
    if (!refusal)
        drawConsequences();
    return refusal;
}

int Tournament::rounds() const
{
    return is(TournamentKind::Arena) || m_fixtures.empty() ? 0 : m_fixtures.back().round + 1;
}

std::optional<EntrantIndex> Tournament::find(std::string_view key) const
{
    const auto found = std::ranges::find(m_entrants, key, &Entrant::key);
    return found == m_entrants.end() ? std::nullopt
                                     : std::optional(static_cast<EntrantIndex>(found - m_entrants.begin()));
}

bool Tournament::hasMoreToPlay(EntrantIndex entrant) const
{
    if (m_entrants[entrant].attendance == Attendance::Removed)
        return false;
    if (!m_isClosed && (!m_isStarted || is(TournamentKind::Arena)))
        return true;
    return std::ranges::any_of(m_fixtures, [&](const Fixture &fixture) {
        return (m_isClosed ? fixture.running.has_value() : !fixture.result) && fixture.has(entrant);
    });
}

std::vector<FixtureIndex> Tournament::runningFixtures() const
{
    std::vector<FixtureIndex> running;
    for (FixtureIndex index = 0; index < std::ssize(m_fixtures); ++index) {
        if (m_fixtures[index].running)
            running.push_back(index);
    }
    return running;
}

std::vector<FixtureIndex> Tournament::dueFixtures() const
{
    std::vector<FixtureIndex> due;
    if (is(TournamentKind::Arena) || m_isClosed)
        return due;
    // After a correction, a running fixture may come later in the list than an open one.
    std::bitset<mostEntrants> busy;
    for (const FixtureIndex index : runningFixtures())
        busy.set(*m_fixtures[index].first).set(*m_fixtures[index].second);
    for (FixtureIndex index = 0; index < std::ssize(m_fixtures); ++index) {
        const Fixture &fixture = m_fixtures[index];
        if (fixture.result || !fixture.first || !fixture.second)
            continue;
        if (!busy[*fixture.first] && !busy[*fixture.second])
            due.push_back(index);
        busy.set(*fixture.first).set(*fixture.second);
    }
    return due;
}

Tournament::Refusal Tournament::handle(const tournament_event::Entered &event)
{
    const std::optional<EntrantIndex> known = find(event.entrant.key);
    if (hasRemoved(event.entrant.key))
        return TournamentError::Removed;
    if (m_isClosed || m_phase == TournamentPhase::Finished)
        return TournamentError::Over;
    if (!known && m_isStarted && !is(TournamentKind::Arena))
        return TournamentError::AlreadyBegun;
    if (m_entries >= mostEntries || (!known && std::ssize(m_entrants) >= mostEntrants))
        return TournamentError::Full;

    ++m_entries;
    m_houseBots = std::max(m_houseBots, event.entrant.houseNumber.value_or(0));
    Entrant &entrant = known ? m_entrants[*known] : m_entrants.emplace_back(event.entrant);
    entrant.name = event.entrant.name;
    entrant.attendance = Attendance::In;
    if (!m_isStarted && std::ssize(m_entrants) == m_plan.startsWith)
        return handle(tournament_event::Started{});
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Left event)
{
    if (!isEntrant(event.entrant) || !attends(event.entrant))
        return TournamentError::Impossible;
    if (m_isStarted)
        m_entrants[event.entrant].attendance = Attendance::Left;
    else
        m_entrants.erase(m_entrants.begin() + event.entrant);
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Removed event)
{
    if (!isEntrant(event.entrant) || !m_removed.insert(m_entrants[event.entrant].key).second)
        return TournamentError::Impossible;
    if (!m_isStarted)
        return handle(tournament_event::Left{event.entrant});
    m_entrants[event.entrant].attendance = Attendance::Removed;
    for (Fixture &fixture : m_fixtures) {
        if (fixture.running && fixture.has(event.entrant))
            awardWalkover(fixture, fixture.first != event.entrant, fixture.second != event.entrant);
    }
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Started)
{
    const int entrants = static_cast<int>(m_entrants.size());
    if (m_isStarted || m_isClosed)
        return m_isClosed ? TournamentError::Over : TournamentError::AlreadyBegun;
    if (entrants < fewestEntrants)
        return TournamentError::TooFew;
    m_isStarted = true;
    if (!is(TournamentKind::Arena))
        m_fixtures = is(TournamentKind::Knockout) ? bracketFor(entrants) : roundRobinFor(entrants);
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Paused)
{
    if (m_phase != TournamentPhase::Running)
        return TournamentError::Impossible;
    m_isPaused = true;
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Resumed)
{
    if (m_phase != TournamentPhase::Paused)
        return TournamentError::Impossible;
    m_isPaused = false;
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Closed)
{
    if (m_isClosed || m_phase == TournamentPhase::Finished)
        return TournamentError::Over;
    m_isClosed = true;
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Paired event)
{
    const auto isFree = [this](EntrantIndex entrant) {
        return isEntrant(entrant) && attends(entrant)
               && std::ranges::none_of(m_fixtures, [entrant](const Fixture &fixture) {
                      return fixture.running && fixture.has(entrant);
                  });
    };
    if (m_phase != TournamentPhase::Running || event.first == event.second || !isFree(event.first)
        || !isFree(event.second))
        return TournamentError::Impossible;
    if (is(TournamentKind::Arena)) {
        m_fixtures.push_back({.first = event.first, .second = event.second, .running = m_matches++});
        m_isClosed = std::ssize(m_fixtures) >= mostArenaFixtures;
        return std::nullopt;
    }
    for (const FixtureIndex index : dueFixtures()) {
        if (Fixture &due = m_fixtures[index]; due.first == event.first && due.second == event.second) {
            due.running = m_matches++;
            return std::nullopt;
        }
    }
    return TournamentError::Impossible;
}

Tournament::Refusal Tournament::handle(tournament_event::Played event)
{
    Fixture *fixture = fixtureAt(event.fixture);
    if (!fixture || !fixture->running || event.result == FixtureResult::BothLost)
        return TournamentError::Impossible;
    if (!is(TournamentKind::Knockout) || event.result != FixtureResult::Drawn) {
        decide(*fixture, event.result, FixtureBasis::Played);
    } else if (fixture->draws < replaysOfADraw) {
        fixture->running.reset();
        ++fixture->draws;
    } else {
        decide(*fixture, winForHigherSeed(*fixture), FixtureBasis::TieBreak);
    }
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Failed event)
{
    Fixture *fixture = fixtureAt(event.fixture);
    if (!fixture || !fixture->running)
        return TournamentError::Impossible;
    fixture->running.reset();
    if (!event.isExcused && ++fixture->failures >= triesOfAFixture)
        decide(*fixture, is(TournamentKind::Knockout) ? winForHigherSeed(*fixture) : FixtureResult::Drawn,
               FixtureBasis::TieBreak);
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Missed event)
{
    if (m_phase != TournamentPhase::Running || (event.firstCame && event.secondCame)
        || std::ranges::count(dueFixtures(), event.fixture) == 0)
        return TournamentError::Impossible;
    awardWalkover(m_fixtures[event.fixture], event.firstCame, event.secondCame);
    return std::nullopt;
}

Tournament::Refusal Tournament::handle(tournament_event::Corrected event)
{
    Fixture *fixture = fixtureAt(event.fixture);
    const bool lacksAWinner = event.result == FixtureResult::Drawn || event.result == FixtureResult::BothLost;
    if (!fixture || !fixture->first || !fixture->second || (is(TournamentKind::Knockout) && lacksAWinner))
        return TournamentError::Impossible;
    decide(*fixture, event.result, FixtureBasis::Correction);
    fixture->failures = 0;
    if (!event.result)
        fixture->draws = 0;
    return std::nullopt;
}

Fixture *Tournament::fixtureAt(FixtureIndex index)
{
    return index >= 0 && index < std::ssize(m_fixtures) ? &m_fixtures[index] : nullptr;
}

void Tournament::awardWalkover(Fixture &fixture, bool firstCame, bool secondCame) const
{
    if (!firstCame && !secondCame && is(TournamentKind::Knockout)) {
        // Somebody must go on, and may yet turn up for the next round.
        const auto claimOf = [this](EntrantIndex side) {
            return std::pair(m_entrants[side].attendance, side);
        };
        firstCame = claimOf(*fixture.first) < claimOf(*fixture.second);
        secondCame = !firstCame;
    }
    const FixtureResult withoutFirst = secondCame ? FixtureResult::SecondWon : FixtureResult::BothLost;
    decide(fixture, firstCame ? FixtureResult::FirstWon : withoutFirst, FixtureBasis::Walkover);
}

void Tournament::drawConsequences()
{
    do {
        if (is(TournamentKind::Knockout))
            advanceWinners(m_fixtures);
    } while (!m_isPaused && awardWalkoversAgainstTheGone());
    m_phase = findPhase();
}

bool Tournament::awardWalkoversAgainstTheGone()
{
    bool hasAwarded = false;
    for (const FixtureIndex index : dueFixtures()) {
        Fixture &fixture = m_fixtures[index];
        if (!attends(*fixture.first) || !attends(*fixture.second)) {
            awardWalkover(fixture, attends(*fixture.first), attends(*fixture.second));
            hasAwarded = true;
        }
    }
    return hasAwarded;
}

TournamentPhase Tournament::findPhase() const
{
    if (m_isClosed)
        return runningFixtures().empty() ? TournamentPhase::Finished : TournamentPhase::Closing;
    if (!m_isStarted)
        return TournamentPhase::Gathering;
    const auto isDecided = [](const Fixture &fixture) { return fixture.result.has_value(); };
    if (!is(TournamentKind::Arena) && std::ranges::all_of(m_fixtures, isDecided))
        return TournamentPhase::Finished;
    return m_isPaused ? TournamentPhase::Paused : TournamentPhase::Running;
}

} // namespace sudoduel
