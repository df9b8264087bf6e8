#include "core/bot/ability_choice.h"
#include "core/match/deal.h"
#include "core/match/review.h"
#include "tests/support/mode_fixtures.h"
#include "tests/support/race_referee.h"
#include "tests/support/sanitized.h"
#include "tests/support/simulation.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using Seats = std::vector<SeatIndex>;

constexpr action::UseAbility blind{Ability::Blind};

Setup raceOf(int seats)
{
    Setup setup =
        setupOf(Mode::Race, gridOf(exampleLine), {Ability::Rotate, Ability::Shield, Ability::Blind});
    setup.ruleset = RulesetId::Standard1;
    setup.limit = 10min;
    setup.seats.resize(seats);
    return setup;
}

Setup dealtRace(const std::vector<Pace> &paces, std::uint64_t seed, Fairness fairness = Fairness::Even)
{
    Setup setup = raceOf(static_cast<int>(paces.size()));
    Random random(seed);
    setup.seed = seed;
    for (std::size_t seat = 0; seat < paces.size(); ++seat) {
        setup.seats[seat].pace = paces[seat];
        setup.seats[seat].loadout = randomLoadout(random);
    }
    dealByPace(setup, fairness, seed);
    return setup;
}

/// Everyone can afford any ability, and the later the seat, the further behind it is.
struct Race : Game
{
    explicit Race(int seats)
        : Game(raceOf(seats))
    {
        for (SeatIndex seat = 0; seat < seats; ++seat)
            fillUntil(5 + seat, seat);
    }

    Seats order() const { return raceOrder(match.state()); }
    SeatIndex rivalOf(SeatIndex seat) const { return match.viewAt(seat, 0ms).rival; }
    bool isBlind(SeatIndex seat, Millis at) const
    {
        return state(seat).effects.isRunning(Ability::Blind, at);
    }
};

} // namespace

class RaceTest : public QObject
{
    Q_OBJECT

private slots:
    void takesThreeToSixteenWhoAreEachATeam()
    {
        QCOMPARE(findError(raceOf(2)), SetupError::WrongSeats);
        QCOMPARE(findError(raceOf(3)), std::nullopt);
        Setup setup = raceOf(16);
        QCOMPARE(findError(setup), std::nullopt);
        setup.seats.push_back({.name = "One too many", .team = 16});
        QCOMPARE(findError(setup), SetupError::WrongSeats);
        for (const TeamIndex team : {-1, 0, 4}) {
            setup = raceOf(4);
            setup.seats.back().team = team;
            QCOMPARE(findError(setup), SetupError::WrongSeats);
        }
    }

    void slowerPlayersGetMoreCluesOfOneSolution()
    {
        const std::vector<Pace> paces{10s, 4s, 7s, 7s, 14s, 4s};
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Match match(dealtRace(paces, seed));
            const MatchState &state = match.state();
            QVERIFY(isEvened(match.setup()));
            QVERIFY(state.toFillOf(1) > state.toFillOf(2) && state.toFillOf(2) > state.toFillOf(0));
            QVERIFY(state.toFillOf(0) > state.toFillOf(4));
            QCOMPARE(state.cluesOf(1), state.cluesOf(5));
            QCOMPARE(state.cluesOf(2), state.cluesOf(3));
            QCOMPARE(std::ranges::count(state.course->solutions, state.course->solutions.front()), 6);
            QCOMPARE(dealtRace(paces, seed, Fairness::Level).puzzles.size(), 1U);
        }
    }

    void goesOnUntilEveryPlaceIsSettled()
    {
        Race race(4);
        race.fillUntil(0, 2, 10s);
        race.fillUntil(0, 3, 20s);
        QCOMPARE(race.match.outcomeAt(21s), std::nullopt);
        QCOMPARE(race.play(21s, 2, blind), Refusal::MatchOver);
        QCOMPARE(race.play(21s, 2, action::Resign{}), Refusal::MatchOver);
        race.fillUntil(0, 1, 30s);
        QCOMPARE(race.ending(), (Outcome{2, EndReason::Solved, 30s}));
        QCOMPARE(race.order(), (Seats{2, 3, 1, 0}));
    }

    void aFinishOnItsWayStillTakesItsPlace()
    {
        Race race(3);
        race.fillUntil(1, 2);
        race.fillUntil(0, 0, 10'000ms);
        race.fillUntil(0, 1, 10'050ms);
        race.match.apply({10'100ms, 9'990ms, 2, race.nextMove(2)});
        QCOMPARE(race.order(), (Seats{2, 0, 1}));
        QCOMPARE(race.ending(), (Outcome{2, EndReason::Solved, 10'050ms}));
    }

    void progressPlacesTheRestWhenTimeRunsOut()
    {
        Race race(5);
        race.fillUntil(0, 4, 1s);
        // Seat 0 is then level with seat 1, but has made a mistake. Seat 3 draws level with seat 2, later.
        race.play(2s, 0, wrongMove(race.emptyCells(0).first()));
        race.fillUntil(7, 3, 3s);
        QCOMPARE(race.order(), (Seats{4, 1, 0, 2, 3}));
        QCOMPARE(race.match.finalOutcome(), (Outcome{4, EndReason::Time, 10min}));
    }

    void theLotFavoursNoSeat()
    {
        Seats winners;
        for (Setup setup = raceOf(4); winners.size() < 4; ++setup.seed)
            winners.push_back(*Match(setup).finalOutcome().winner);
        QVERIFY(std::ranges::is_permutation(winners, Seats{0, 1, 2, 3}));
    }

    void whoeverDropsOutTakesTheLastFreePlace()
    {
        Race race(4);
        QCOMPARE(race.play(1s, 0, action::Resign{}), std::nullopt);
        QCOMPARE(race.play(2s, 1, action::Takeover{}), std::nullopt);
        QCOMPARE(race.play(3s, 0, race.nextMove(0)), Refusal::MatchOver);
        QCOMPARE(race.ending(), std::nullopt);
        race.play(4s, 2, action::Resign{});
        QCOMPARE(race.order(), (Seats{3, 2, 1, 0}));
        QCOMPARE(race.ending(), (Outcome{3, EndReason::Resigned, 4s}));
    }

    void aSettledPlaceIsKeptByOneWhoLeaves()
    {
        Race race(3);
        race.fillUntil(0, 2, 1s);
        race.play(2s, 2, action::Takeover{});
        race.play(11min, 0, action::Takeover{});
        QCOMPARE(race.order(), (Seats{2, 0, 1}));
        QCOMPARE(race.match.finalOutcome().reason, EndReason::Time);
    }

    void aRaceThatIsBrokenOffIsWonOnlyByAFinish()
    {
        Race open(4);
        Race won = open;
        won.fillUntil(0, 3, 1s);
        for (Race *race : {&open, &won})
            race->play(2s, 0, action::Left{});
        QCOMPARE(open.ending(), (Outcome{std::nullopt, EndReason::Left, 2s}));
        QCOMPARE(won.ending(), (Outcome{3, EndReason::Left, 2s}));
    }

    void attacksGoToWhoeverIsJustAheadOrChosen()
    {
        Race race(6);
        QCOMPARE(race.rivalOf(0), 1);
        race.play(1s, 4, blind);
        race.play(1s, 5, action::UseAbility{Ability::Blind, {}, 0});
        for (SeatIndex seat = 0; seat < 6; ++seat)
            QCOMPARE(race.isBlind(seat, 1s), seat == 0 || seat == 3);

        race.play(2s, 2, action::Resign{});
        QCOMPARE(race.rivalOf(3), 1);
        race.fillUntil(0, 0, 3s);
        QCOMPARE(race.rivalOf(1), 3);
        for (const SeatIndex target : {-1, 0, 1, 2, 6})
            QCOMPARE(race.play(4s, 1, action::UseAbility{Ability::Blind, {}, target}), Refusal::WrongTarget);
        QCOMPARE(race.play(4s, 1, action::UseAbility{Ability::Shield, {}, 3}), Refusal::WrongTarget);
    }

    void fifteenCanHitTheLeaderNoMoreOftenThanOne()
    {
        const auto hitsBy = [](int attackers) {
            Race race(16);
            int hits = 0;
            for (Millis now = 1s; now < 200s; now += 1s) {
                for (SeatIndex seat = 1; seat <= attackers; ++seat)
                    hits += race.play(now, seat, action::UseAbility{Ability::Blind, {}, 0}) ? 0 : 1;
            }
            return hits;
        };
        QVERIFY(hitsBy(1) > 1);
        QCOMPARE(hitsBy(15), hitsBy(1));

        Race race(3);
        race.play(1s, 1, blind);
        const int points = race.match.state().pointsOf(2);
        QCOMPARE(race.play(30s, 2, action::UseAbility{Ability::Blind, {}, 0}), Refusal::TargetRecovering);
        QCOMPARE(race.match.state().pointsOf(2), points);
    }

    void aGuessPaysWhoeverIsJustBehind()
    {
        Game race(raceOf(4));
        for (SeatIndex seat = 0; seat < 4; ++seat)
            race.fillUntil(39 + seat, seat);
        const MatchState before = race.match.state();
        const Candidates candidates(race.state(1).grid);
        const Cell cell = candidates.cellsWith(2).first();
        const action::Place guess{cell, (candidates.in(cell)-DigitSet{rightMove(cell).digit}).first()};
        race.play(1s, 1, guess);
        for (SeatIndex seat = 0; seat < 4; ++seat)
            QCOMPARE(race.match.state().pointsOf(seat) - before.pointsOf(seat),
                     seat == 2 ? before.ruleset().guessReward : 0);

        // A second one also gives away the four cells that its freeze is cut by.
        const SeatIndex chaser = chaserOf(race.match.state(), 1);
        race.play(10s, 1, guess);
        for (SeatIndex seat = 0; seat < 4; ++seat)
            QCOMPARE(race.state(seat).filled - before.seats[seat].filled, seat == chaser ? 4 : 0);
    }

    void onlyThoseWhoHaveFinishedSeeTheOthersDigits()
    {
        Race race(5);
        race.fillUntil(0, 0, 1s);
        race.play(1s, 1, action::Resign{});
        QCOMPARE(race.match.viewAt(0, 2s).players[3].visibleGrid(), race.state(3).grid);
        for (const SeatIndex viewer : {1, 2})
            QCOMPARE(race.match.viewAt(viewer, 2s).players[0].visibleGrid(), Grid());
    }

    void theReviewEndsWhereASeatDid()
    {
        Replay replay{raceOf(3), {}};
        Millis now{};
        for (const Cell cell : gridOf(exampleLine).emptyCells()) {
            now += 1s;
            replay.commands.push_back({now, now, 0, rightMove(cell)});
        }
        const std::optional<Millis> paceInALongRace = reviewOf(replay).front().usualPace;
        replay.commands.push_back({now, now, 1, action::Resign{}});
        QCOMPARE(reviewOf(replay).front().usualPace, paceInALongRace);
    }

    void botsKeepEveryPromise()
    {
        int attacks = 0;
        for (int seed = 0; seed < (isSanitized ? 3 : 8); ++seed) {
            Random random(seed);
            std::vector<Pace> paces(seed == 0 ? 16 : random.between(3, 8));
            std::vector<Player> players;
            players.reserve(paces.size());
            for (Pace &pace : paces) {
                pace = Pace(random.between(3000, 12'000));
                players.push_back(botPlayer({pace, 4, 15}, random.next()));
            }
            const Replay race = simulate(dealtRace(paces, seed), players);
            QCOMPARE(RaceReferee::findingsOf(race), QStringList());
            const Match match = Match::after(race);
            QCOMPARE(std::ranges::count(match.state().seats, 0, &SeatState::refused), std::ssize(paces));
            attacks += static_cast<int>(
                std::ranges::count_if(race.commands, isA<action::UseAbility>, &Command::action));
        }
        QVERIFY(attacks > 20);
    }
};

QTEST_GUILESS_MAIN(RaceTest)
#include "race_test.moc"
