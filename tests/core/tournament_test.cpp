#include "core/puzzle/random.h"
#include "core/tournament/arena_pairing.h"
#include "core/tournament/standings.h"
#include "tests/support/recount.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::tournament_event;

namespace {

using enum TournamentKind;
using enum FixtureResult;

Entered entry(int number)
{
    return {{std::to_string(number), "Player " + std::to_string(number)}};
}

void must(Tournament &tournament, const TournamentEvent &event)
{
    if (tournament.apply(event))
        qFatal("An event of kind %zu was refused", event.index());
}

Tournament started(TournamentKind kind, int entrants)
{
    Tournament tournament({kind, entrants});
    for (int number = 0; number < entrants; ++number)
        must(tournament, entry(number));
    return tournament;
}

void play(Tournament &tournament, FixtureIndex index, FixtureResult result)
{
    const Fixture fixture = tournament.fixtures()[index];
    must(tournament, Paired{*fixture.first, *fixture.second});
    must(tournament, Played{index, result});
}

void playInArena(Tournament &arena, EntrantIndex first, EntrantIndex second, FixtureResult result)
{
    must(arena, Paired{first, second});
    must(arena, Played{static_cast<FixtureIndex>(arena.fixtures().size()) - 1, result});
}

/// Whoever is not among the `wins` loses to the earlier entrant.
void playOut(Tournament &tournament, const std::set<std::pair<EntrantIndex, EntrantIndex>> &wins = {})
{
    while (tournament.phase() == TournamentPhase::Running) {
        for (const FixtureIndex index : tournament.dueFixtures()) {
            const EntrantIndex first = *tournament.fixtures()[index].first;
            const EntrantIndex second = *tournament.fixtures()[index].second;
            const bool firstWins =
                wins.contains({first, second}) || (first < second && !wins.contains({second, first}));
            play(tournament, index, firstWins ? FirstWon : SecondWon);
        }
    }
}

std::vector<int> columnOf(const Tournament &tournament, int EntrantTally::*figure)
{
    std::vector<int> column;
    std::ranges::transform(standingsOf(tournament), std::back_inserter(column), figure);
    return column;
}

QString recounted(const Tournament &tournament)
{
    std::vector<bool> removed;
    std::ranges::transform(tournament.entrants(), std::back_inserter(removed),
                           [](const Entrant &entrant) { return entrant.attendance == Attendance::Removed; });
    return QString::fromStdString(test::Recount(tournament.plan().kind, tournament.fixtures(), removed)
                                      .findError(standingsOf(tournament)));
}

/// Mostly one that can happen.
TournamentEvent someEvent(const Tournament &tournament, Random &random)
{
    const auto anyOf = [&random](auto size) { return random.between(-1, static_cast<int>(size)); };
    const auto oneOf = [&](const std::vector<FixtureIndex> &all) {
        return all.empty() ? anyOf(tournament.fixtures().size())
                           : all[random.between(0, static_cast<int>(all.size()) - 1)];
    };
    const EntrantIndex entrant = anyOf(tournament.entrants().size());
    const auto result = static_cast<FixtureResult>(random.between(0, 3));
    const std::vector<FixtureIndex> due = tournament.dueFixtures();
    const Fixture next = due.empty() ? Fixture{0, entrant, anyOf(tournament.entrants().size())}
                                     : tournament.fixtures()[oneOf(due)];
    if (random.chance(75))
        return random.chance(50) ? TournamentEvent(Paired{*next.first, *next.second})
                                 : Played{oneOf(tournament.runningFixtures()), result};
    const std::array<TournamentEvent, 10> rare{
        entry(entrant),
        Left{entrant},
        Removed{random.chance(20) ? entrant : -1},
        Started{},
        Paused{},
        Resumed{},
        Resumed{},
        Failed{oneOf(tournament.runningFixtures()), random.chance(20)},
        Missed{oneOf(due), random.chance(50), random.chance(50)},
        Corrected{oneOf({}), random.chance(70) ? std::optional(result) : std::nullopt}};
    return rare[random.between(0, static_cast<int>(rare.size()) - 1)];
}

bool playsTwiceAtOnce(const Tournament &tournament)
{
    const std::vector<FixtureIndex> running = tournament.runningFixtures();
    std::set<EntrantIndex> playing;
    for (const FixtureIndex index : running)
        playing.insert({*tournament.fixtures()[index].first, *tournament.fixtures()[index].second});
    return playing.size() != 2 * running.size();
}

} // namespace

class TournamentTest : public QObject
{
    Q_OBJECT

private slots:
    void takesThreeToSixtyFourEntrants()
    {
        Tournament tournament({Knockout});
        must(tournament, entry(0));
        must(tournament, entry(1));
        QCOMPARE(tournament.apply(Started{}), TournamentError::TooFew);
        for (int number = 2; number < 64; ++number)
            must(tournament, entry(number));
        QCOMPARE(tournament.apply(entry(64)), TournamentError::Full);
        must(tournament, Left{0});
        must(tournament, Removed{0});
        QCOMPARE(tournament.apply(entry(1)), TournamentError::Removed);
        must(tournament, entry(0));
        QCOMPARE(tournament.find("0"), 62);
        must(tournament, Started{});
        QCOMPARE(tournament.apply(entry(64)), TournamentError::AlreadyBegun);
    }

    void aKnockoutOfAnySizeFollowsItsSeeds()
    {
        for (int entrants = 3; entrants <= 64; ++entrants) {
            Tournament knockout = started(Knockout, entrants);
            playOut(knockout);
            const std::vector<int> wins = columnOf(knockout, &EntrantTally::wins);
            const std::vector<int> games = columnOf(knockout, &EntrantTally::games);
            QCOMPARE(std::accumulate(wins.begin(), wins.end(), 0), entrants - 1);
            QCOMPARE(std::accumulate(games.begin(), games.end(), 0), 2 * (entrants - 1));
            QCOMPARE(knockout.fixtures().back().second, 1);
            QCOMPARE(recounted(knockout), "");
        }
    }

    void aByeIsNeitherAGameNorAWin()
    {
        Tournament knockout = started(Knockout, 5);
        playOut(knockout);
        QCOMPARE(columnOf(knockout, &EntrantTally::games), (std::vector{2, 2, 1, 2, 1}));
        QCOMPARE(columnOf(knockout, &EntrantTally::wins), (std::vector{2, 1, 0, 1, 0}));
        QCOMPARE(columnOf(knockout, &EntrantTally::points), (std::vector{6, 4, 2, 2, 0}));
        // The third place is for the one who lost to the champion.
        QCOMPARE(columnOf(knockout, &EntrantTally::rank), (std::vector{1, 2, 4, 3, 5}));
    }

    void aDrawnKnockoutMatchIsPlayedAgainOnce()
    {
        Tournament knockout = started(Knockout, 4);
        play(knockout, 0, SecondWon);
        play(knockout, 1, FirstWon);
        play(knockout, 2, Drawn);
        QCOMPARE(knockout.dueFixtures(), std::vector{2});
        play(knockout, 2, Drawn);
        QCOMPARE(knockout.fixtures()[2].winner(), 1);
        QCOMPARE(knockout.fixtures()[2].basis, FixtureBasis::TieBreak);
        QCOMPARE(columnOf(knockout, &EntrantTally::games), (std::vector{1, 3, 1, 3}));
    }

    void aCorrectionUndoesWhatFollowedFromIt()
    {
        Tournament knockout = started(Knockout, 8);
        playOut(knockout);
        QCOMPARE(knockout.apply(Corrected{0, Drawn}), TournamentError::Impossible);
        must(knockout, Corrected{1, FirstWon});
        QCOMPARE(knockout.phase(), TournamentPhase::Finished);
        must(knockout, Corrected{0, SecondWon});
        QCOMPARE(knockout.phase(), TournamentPhase::Running);
        QCOMPARE(knockout.fixtures()[4], (Fixture{1, 7, 3}));
        QCOMPARE(knockout.fixtures()[5].winner(), 1);
        QCOMPARE(knockout.fixtures()[6], (Fixture{2, std::nullopt, 1}));
        QVERIFY(knockout.hasMoreToPlay(7) && knockout.hasMoreToPlay(1) && !knockout.hasMoreToPlay(0));
    }

    void inARoundRobinEveryoneMeetsEveryoneOnce()
    {
        for (const int entrants : {3, 4, 5, 6, 7, 16, 63, 64}) {
            const Tournament league = started(RoundRobin, entrants);
            std::set<std::pair<int, int>> pairs;
            std::set<std::pair<int, int>> appearances;
            for (const Fixture &fixture : league.fixtures()) {
                QVERIFY(appearances.insert({fixture.round, *fixture.first}).second);
                if (fixture.second)
                    QVERIFY(appearances.insert({fixture.round, *fixture.second}).second
                            && pairs.insert(std::minmax(*fixture.first, *fixture.second)).second);
            }
            QCOMPARE(std::ssize(pairs), entrants * (entrants - 1) / 2);
            QCOMPARE(std::ssize(appearances), entrants * league.rounds());
        }
    }

    void aRoundRobinBreaksTiesByTheGamesBetweenTheTied()
    {
        Tournament league = started(RoundRobin, 4);
        playOut(league, {{1, 0}, {3, 1}, {2, 3}});
        QCOMPARE(columnOf(league, &EntrantTally::points), (std::vector{4, 4, 2, 2}));
        QCOMPARE(columnOf(league, &EntrantTally::rank), (std::vector{2, 1, 3, 4}));
    }

    void aRoundRobinOfSixtyFourAddsUp()
    {
        Random random(64);
        Tournament league = started(RoundRobin, 64);
        while (league.phase() == TournamentPhase::Running) {
            for (const FixtureIndex index : league.dueFixtures())
                play(league, index, static_cast<FixtureResult>(random.between(0, 2)));
        }
        QCOMPARE(columnOf(league, &EntrantTally::games), std::vector(64, 63));
        QCOMPARE(recounted(league), "");
    }

    void whoeverLeavesLosesOnlyWhatFallsDueMeanwhile()
    {
        Tournament league = started(RoundRobin, 4);
        must(league, Left{3});
        QCOMPARE(columnOf(league, &EntrantTally::points), (std::vector{2, 0, 0, 0}));
        must(league, entry(3));
        playOut(league, {{3, 1}, {3, 2}});
        QCOMPARE(columnOf(league, &EntrantTally::wins), (std::vector{3, 1, 0, 2}));
    }

    void whoeverIsRemovedLosesTheirRunningMatchAndRanksLast()
    {
        Tournament knockout = started(Knockout, 3);
        play(knockout, 1, FirstWon);
        must(knockout, Paired{0, 1});
        must(knockout, Removed{0});
        QCOMPARE(knockout.apply(Played{2, FirstWon}), TournamentError::Impossible);
        QCOMPARE(columnOf(knockout, &EntrantTally::rank), (std::vector{3, 1, 2}));
    }

    void threeMatchesThatCameToNothingAreADraw()
    {
        Tournament league = started(RoundRobin, 4);
        for (const bool isExcused : {false, true, false, false}) {
            QVERIFY(!league.fixtures()[0].result);
            must(league, Paired{0, 3});
            must(league, Failed{0, isExcused});
        }
        QCOMPARE(league.fixtures()[0].result, Drawn);
    }

    void aPauseStopsNewMatchesAndNoShows()
    {
        Tournament knockout = started(Knockout, 4);
        must(knockout, Paired{0, 3});
        must(knockout, Paused{});
        QVERIFY(knockout.apply(Paired{1, 2}) && knockout.apply(Missed{1, true, false}));
        must(knockout, Played{0, FirstWon});
        must(knockout, Resumed{});
        must(knockout, Missed{1, false, false});
        QCOMPARE(knockout.fixtures()[2], (Fixture{1, 0, 1}));
    }

    void anArenaDoublesAStreakAndCountsItsLastMatches()
    {
        Tournament arena = started(Arena, 3);
        for (const FixtureResult result : {FirstWon, FirstWon, FirstWon, Drawn, FirstWon})
            playInArena(arena, 0, 1, result);
        must(arena, entry(3));
        must(arena, Left{2});
        QVERIFY(arena.apply(Paired{2, 3}));
        must(arena, Paired{3, 1});
        must(arena, Closed{});
        QCOMPARE(arena.phase(), TournamentPhase::Closing);
        QVERIFY(arena.hasMoreToPlay(3) && !arena.hasMoreToPlay(0));
        must(arena, Played{5, FirstWon});
        QCOMPARE(arena.phase(), TournamentPhase::Finished);
        QCOMPARE(standingsOf(arena)[0].latestPoints, (std::vector{2, 2, 4, 2, 2}));
        QCOMPARE(columnOf(arena, &EntrantTally::rank), (std::vector{1, 3, 4, 2}));
    }

    void anArenaLooksForNewOpponents()
    {
        Tournament arena = started(Arena, 4);
        playInArena(arena, 0, 1, FirstWon);
        must(arena, Paired{2, 3});
        QVERIFY(pairArena(arena, {{0, 29s}, {1, 29s}}).empty());
        QCOMPARE(pairArena(arena, {{0, 30s}, {1, 30s}}).size(), 1U);
        must(arena, Played{1, SecondWon});
        QCOMPARE(pairArena(arena, {{0}, {1}}).size(), 1U);
        // The longest waiter chooses, and takes the other winner.
        const std::vector<Paired> pairs = pairArena(arena, {{0, 1s}, {1, 1s}, {2, 1s}, {3, 5s}});
        QCOMPARE(pairs.size(), 2U);
        QCOMPARE(std::pair(pairs[0].first, pairs[0].second), std::pair(3, 0));
    }

    void anyEventsLeaveATournamentThatCanBeFinished()
    {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            Tournament tournament = started(static_cast<TournamentKind>(seed % 3), random.between(3, 9));
            for (int step = 0; step < 150; ++step) {
                const Tournament before = tournament;
                QVERIFY(!tournament.apply(someEvent(tournament, random)) || tournament == before);
                QVERIFY(!playsTwiceAtOnce(tournament));
            }
            std::ignore =
                tournament.apply(tournament.plan().kind == Arena ? TournamentEvent(Closed{}) : Resumed{});
            for (const FixtureIndex index : tournament.runningFixtures())
                must(tournament, Played{index, FirstWon});
            playOut(tournament);
            QCOMPARE(tournament.phase(), TournamentPhase::Finished);
            QVERIFY2(recounted(tournament).isEmpty(),
                     qPrintable(QString::number(seed) + ' ' + recounted(tournament)));
        }
    }
};

QTEST_APPLESS_MAIN(TournamentTest)
#include "tournament_test.moc"
