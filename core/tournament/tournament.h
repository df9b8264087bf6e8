#pragma once

#include "core/tournament/plan.h"
#include "core/tournament/tournament_event.h"

#include <set>
#include <vector>

namespace sudoduel {

/// Drawn matches that a knockout plays again, before the higher seed goes through.
constexpr int replaysOfADraw = 1;
/// After so many matches that came to nothing, a fixture is a draw, or goes to the higher seed.
constexpr int triesOfAFixture = 3;
/// Entries, returns and new names together; and the fixtures of an arena, which then closes.
constexpr int mostEntries = 10'000;
constexpr int mostArenaFixtures = 20'000;

/// A plan, and what a list of events has made of it. The same list always gives the same tournament.
class Tournament
{
public:
    /// The plan must be valid.
    explicit Tournament(const TournamentPlan &plan);

    /// Takes any event. One that cannot happen now changes nothing, and gives the reason.
    [[nodiscard]] std::optional<TournamentError> apply(const TournamentEvent &event);

    const TournamentPlan &plan() const { return m_plan; }
    TournamentPhase phase() const { return m_phase; }
    const std::vector<Entrant> &entrants() const { return m_entrants; }
    /// Each entrant's are in the order in which they are played.
    const std::vector<Fixture> &fixtures() const { return m_fixtures; }
    /// None in an arena, and before the start.
    int rounds() const;
    /// The highest houseNumber that an entrant has had.
    int houseBots() const { return m_houseBots; }

    std::optional<EntrantIndex> find(std::string_view key) const;
    bool hasRemoved(const std::string &key) const { return m_removed.contains(key); }
    /// Whether they may yet have a match, if they are there for it.
    bool hasMoreToPlay(EntrantIndex entrant) const;
    std::vector<FixtureIndex> runningFixtures() const;
    /// Those whose sides are known, and have nothing to play first. An arena has none.
    std::vector<FixtureIndex> dueFixtures() const;

    bool operator==(const Tournament &) const = default;

private:
    using Refusal = std::optional<TournamentError>;

    Refusal handle(const tournament_event::Entered &event);
    Refusal handle(tournament_event::Left event);
    Refusal handle(tournament_event::Removed event);
    Refusal handle(tournament_event::Started);
    Refusal handle(tournament_event::Paused);
    Refusal handle(tournament_event::Resumed);
    Refusal handle(tournament_event::Closed);
    Refusal handle(tournament_event::Paired event);
    Refusal handle(tournament_event::Played event);
    Refusal handle(tournament_event::Failed event);
    Refusal handle(tournament_event::Missed event);
    Refusal handle(tournament_event::Corrected event);

    bool is(TournamentKind kind) const { return m_plan.kind == kind; }
    bool isEntrant(EntrantIndex entrant) const { return entrant >= 0 && entrant < std::ssize(m_entrants); }
    bool attends(EntrantIndex entrant) const { return m_entrants[entrant].attendance == Attendance::In; }
    /// Null for an index that names none.
    Fixture *fixtureAt(FixtureIndex index);
    void awardWalkover(Fixture &fixture, bool firstCame, bool secondCame) const;
    /// Does what needs no event: moves winners on, and decides the fixtures of those who have gone.
    void drawConsequences();
    bool awardWalkoversAgainstTheGone();
    TournamentPhase findPhase() const;

    TournamentPlan m_plan;
    TournamentPhase m_phase = TournamentPhase::Gathering;
    std::vector<Entrant> m_entrants;
    std::set<std::string> m_removed;
    std::vector<Fixture> m_fixtures;
    int m_entries = 0;
    int m_houseBots = 0;
    int m_matches = 0;
    bool m_isStarted = false;
    bool m_isPaused = false;
    bool m_isClosed = false;
};

} // namespace sudoduel
