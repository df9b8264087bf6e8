#include "core/tournament/standings.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Compared figure by figure; the lower ranks first.
using Merit = std::vector<int>;

int plainPointsOf(const Fixture &fixture, EntrantIndex side)
{
    if (fixture.result == FixtureResult::Drawn)
        return pointsForDraw;
    return fixture.winner() == side ? pointsForWin : 0;
}

void addGame(EntrantTally &tally, int points, bool isWin, bool isDraw)
{
    tally.points += points;
    ++tally.games;
    tally.wins += isWin ? 1 : 0;
    tally.draws += isDraw ? 1 : 0;
    tally.streak = isWin ? tally.streak + 1 : 0;
    if (std::ssize(tally.latestPoints) == latestPointsKept)
        tally.latestPoints.erase(tally.latestPoints.begin());
    tally.latestPoints.push_back(points);
}

void addFixture(EntrantTally &tally, const Fixture &fixture, EntrantIndex side, TournamentKind kind)
{
    for (int draw = 0; draw < fixture.draws; ++draw)
        addGame(tally, 0, false, true);
    if (fixture.basis == FixtureBasis::Bye) {
        tally.points += kind == TournamentKind::Knockout ? pointsForWin : 0;
    } else if (fixture.result) {
        const int factor = kind == TournamentKind::Arena && tally.streak >= winsToDouble ? 2 : 1;
        addGame(tally, factor * plainPointsOf(fixture, side), fixture.winner() == side,
                fixture.result == FixtureResult::Drawn);
    }
}

Merit roundRobinMerit(const Tournament &tournament, const std::vector<EntrantTally> &tallies,
                      EntrantIndex entrant)
{
    int amongTied = 0;
    int strength = 0;
    for (const Fixture &fixture : tournament.fixtures()) {
        if (!fixture.has(entrant) || fixture.basis == FixtureBasis::Bye)
            continue;
        const int taken = plainPointsOf(fixture, entrant);
        const int theirs = tallies[*fixture.opponentOf(entrant)].points;
        amongTied += theirs == tallies[entrant].points ? taken : 0;
        strength += taken * theirs;
    }
    return {-tallies[entrant].points, -amongTied, -strength, -tallies[entrant].wins};
}

Merit knockoutMerit(const Tournament &tournament, const std::vector<EntrantTally> &tallies,
                    EntrantIndex entrant)
{
    Merit merit;
    for (std::optional<EntrantIndex> next = entrant; next;) {
        const EntrantIndex current = *next;
        const auto defeat = std::ranges::find_if(tournament.fixtures(), [current](const Fixture &fixture) {
            return fixture.has(current) && fixture.result && fixture.winner() != current;
        });
        next = defeat == tournament.fixtures().end() ? std::nullopt : defeat->winner();
        merit.insert(merit.end(), {-tallies[current].points, next ? 1 : 0});
    }
    return merit;
}

Merit meritOf(const Tournament &tournament, const std::vector<EntrantTally> &tallies, EntrantIndex entrant)
{
    if (tournament.plan().kind == TournamentKind::Knockout)
        return knockoutMerit(tournament, tallies, entrant);
    if (tournament.plan().kind == TournamentKind::RoundRobin)
        return roundRobinMerit(tournament, tallies, entrant);
    return {-tallies[entrant].points, -tallies[entrant].wins, tallies[entrant].games};
}

} // namespace

std::vector<EntrantTally> standingsOf(const Tournament &tournament)
{
    std::vector<EntrantTally> tallies(tournament.entrants().size());
    for (const Fixture &fixture : tournament.fixtures()) {
        for (const std::optional<EntrantIndex> &side : {fixture.first, fixture.second}) {
            if (side)
                addFixture(tallies[*side], fixture, *side, tournament.plan().kind);
        }
    }
    std::vector<std::tuple<bool, Merit, EntrantIndex>> order;
    order.reserve(tallies.size());
    for (EntrantIndex entrant = 0; entrant < std::ssize(tallies); ++entrant)
        order.emplace_back(tournament.entrants()[entrant].attendance == Attendance::Removed,
                           meritOf(tournament, tallies, entrant), entrant);
    std::ranges::sort(order);
    int rank = 0;
    for (const auto &[isRemoved, merit, entrant] : order)
        tallies[entrant].rank = ++rank;
    return tallies;
}

} // namespace sudoduel
