#include "tests/simulation/tournament_findings.h"

#include "core/match/match.h"
#include "core/tournament/tournament.h"
#include "tests/support/recount.h"

namespace sudoduel::test {
namespace {

using Score = std::tuple<EntrantIndex, EntrantIndex, FixtureResult>;

struct Testimony
{
    /// One for each match that somebody saw end so.
    std::multiset<Score> seen;
    /// Those of which both players have the same list, and one could report it.
    std::multiset<Score> agreed;
};

Testimony testimonyIn(TournamentHall &hall, const Hardships &hardships)
{
    Testimony testimony;
    std::map<MatchId, std::pair<Score, const Replay *>> firstSeen;
    for (const auto &entrant : hall.entrants()) {
        for (const SeenMatch &match : entrant->matches()) {
            const std::optional<TeamIndex> winner = Match::after(match.list).finalOutcome().winner;
            const EntrantIndex host = hall.state().find(match.pairing.seats[0].key).value();
            const EntrantIndex guest = hall.state().find(match.pairing.seats[1].key).value();
            const Score score{host, guest,
                              winner ? static_cast<FixtureResult>(*winner) : FixtureResult::Drawn};
            const auto [earlier, isNew] = firstSeen.try_emplace(match.pairing.id, score, &match.list);
            if (isNew || earlier->second.first != score)
                testimony.seen.insert(score);
            else if (*earlier->second.second == match.list && earlier->second.second != &match.list
                     && !hardships.unheard.contains(host) && !hardships.unheard.contains(guest))
                testimony.agreed.insert(score);
        }
    }
    return testimony;
}

QStringList findingsInResults(TournamentHall &hall, const Hardships &hardships)
{
    const TournamentState &state = hall.state();
    const auto isHouseBot = [&hall](EntrantIndex side) { return side >= std::ssize(hall.entrants()); };
    QStringList findings;
    std::multiset<Score> counted;
    for (const ListedFixture &listed : state.fixtures) {
        const Fixture &fixture = listed.fixture;
        if (!fixture.result) {
            findings.append("a fixture has no result");
            continue;
        }
        if (fixture.basis == FixtureBasis::Bye || isHouseBot(*fixture.first) || isHouseBot(*fixture.second))
            continue;
        for (int draw = 0; draw < fixture.draws; ++draw)
            counted.insert({*fixture.first, *fixture.second, FixtureResult::Drawn});
        if (fixture.basis == FixtureBasis::Played)
            counted.insert({*fixture.first, *fixture.second, *fixture.result});
        else if (fixture.basis == FixtureBasis::TieBreak && fixture.failures < triesOfAFixture)
            counted.insert({*fixture.first, *fixture.second, FixtureResult::Drawn});
        const auto isWronged = [&](EntrantIndex side) {
            return fixture.winner() != side && !hardships.absent.contains(side);
        };
        if (fixture.basis == FixtureBasis::Walkover
            && (isWronged(*fixture.first) || isWronged(*fixture.second)))
            findings.append("somebody who was there lost by walkover");
    }
    const Testimony testimony = testimonyIn(hall, hardships);
    if (!std::ranges::includes(testimony.seen, counted))
        findings.append("a result counts that nobody saw");
    if (!std::ranges::includes(counted, testimony.agreed))
        findings.append("a result that both saw is lost");
    return findings;
}

QString findingInStandings(const TournamentState &state)
{
    std::vector<Fixture> fixtures;
    std::vector<bool> removed;
    std::vector<EntrantTally> tallies;
    std::ranges::transform(state.fixtures, std::back_inserter(fixtures), &ListedFixture::fixture);
    int wins = 0;
    for (const ListedEntrant &entrant : state.entrants) {
        removed.push_back(entrant.whereabouts == Whereabouts::Removed);
        tallies.push_back(entrant.tally);
        wins += entrant.tally.wins;
        if (state.plan.kind == TournamentKind::RoundRobin
            && entrant.tally.games != std::ssize(state.entrants) - 1)
            return "somebody has not met everyone";
    }
    if (state.plan.kind == TournamentKind::Knockout && wins != std::ssize(state.entrants) - 1)
        return "not all but one were knocked out";
    return QString::fromStdString(Recount(state.plan.kind, fixtures, removed).findError(tallies));
}

} // namespace

QStringList findingsOf(TournamentHall &hall, const Hardships &hardships)
{
    QStringList findings = findingsInResults(hall, hardships);
    if (const QString finding = findingInStandings(hall.state()); !finding.isEmpty())
        findings.append(finding);
    return findings;
}

} // namespace sudoduel::test
