#include "core/match/scored_rules.h"
#include "core/sudoku/solver.h"
#include "tests/support/mode_fixtures.h"

#include <QTest>

#include <cmath>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Cell r1c1(0, 0);
constexpr Cell r1c2(0, 1);

/// The example's solution without its first cells. Its own digits are always valid there.
Grid lacking(int cells)
{
    Grid grid = gridOf(exampleSolutionLine);
    for (int index = 0; index < cells; ++index)
        grid.clear(Cell::fromIndex(index));
    return grid;
}

void fill(Game &game, Millis at)
{
    QCOMPARE(game.play(at, *game.turn().toMove, rightMove(game.emptyCells().first())), std::nullopt);
}

void pass(Game &game, int times)
{
    for (; times > 0; --times)
        QCOMPARE(game.play(0s, *game.turn().toMove, action::Pass{}), std::nullopt);
}

long hundredths(const Game &game, SeatIndex seat)
{
    return std::lround(100 * scoreOf(game.match.state(), seat, Millis::max()).value());
}

} // namespace

class ScoredTest : public QObject
{
    Q_OBJECT

private slots:
    void aFillEarnsOrCostsOnePointAndNeverFreezes()
    {
        Game game(setupOf(Mode::ScoreAttack));
        game.play(1s, 0, wrongMove(r1c2));
        QCOMPARE(game.points(0), -1);
        QCOMPARE(game.state().mistakes, 1);
        QCOMPARE(game.state().grid, gridOf(exampleLine));
        while (!game.emptyCells().empty() && !QTest::currentTestFailed())
            fill(game, 1s);
        QCOMPARE(game.points(0), 42);
        QCOMPARE(game.ending(), (Outcome{0, EndReason::Solved, 1s}));
        QVERIFY(!game.turn().solveUsed);
    }

    void anyDigitThatLeavesASolutionIsValid()
    {
        for (const Digit digit : DigitSet::all()) {
            Game game(setupOf(Mode::ScoreAttack, Grid()));
            game.play(1s, 0, action::Place{r1c1, digit});
            QCOMPARE(game.state().grid.at(r1c1), digit);
            game.play(2s, 0, action::Place{r1c2, digit});
            QCOMPARE(game.points(0), 0);
        }
    }

    void aDigitThatLeavesNoneIsInvalidThoughItDoesNotClash()
    {
        Grid clues = gridOf(impossibleLine);
        const action::Place last{cellNamed("r7c9"), Digit(1)};
        clues.clear(last.cell);
        QCOMPARE(solve(clues).count, 2);
        Game game(setupOf(Mode::Turns, clues));
        game.play(1s, red, last);
        QCOMPARE(game.points(red), -1);
        QCOMPARE(game.state().grid, clues);
        QCOMPARE(game.turn().toMove, blue);
    }

    void aHintCostsTwoAndNamesItsCell()
    {
        Game game(setupOf(Mode::ScoreAttack));
        const Events events = game.match.apply({1s, 1s, 0, action::Hint{r1c2}});
        const auto &filled = std::get<event::Filled>(events.at(0).what);
        QVERIFY(filled.cell == r1c2 && filled.byHint);
        QCOMPARE(game.state().grid.at(r1c2), Digit(5));
        QCOMPARE(game.play(2s, 0, action::Hint{r1c2}), Refusal::CellFilled);
        QCOMPARE(game.points(0), -2);
    }

    void aHintAndAFreeCellFollowTheDice()
    {
        // Seed 7 first draws 31 of 81, and then 1 of 80.
        Game hinted(setupOf(Mode::ScoreAttack, Grid()));
        Game passed(setupOf(Mode::Turns, Grid()));
        hinted.play(1s, 0, action::Hint{});
        hinted.play(1s, 0, action::Hint{});
        pass(passed, 8);
        Grid expected;
        expected.set(cellNamed("r4c5"), Digit(1));
        expected.set(r1c2, Digit(1));
        QCOMPARE(hinted.state().grid, expected);
        QCOMPARE(passed.state().grid, expected);
    }

    void solveFillsInReadingOrderWithTheLowestDigits()
    {
        Game game(setupOf(Mode::ScoreAttack, Grid()));
        game.play(5s, 0, action::Solve{});
        QCOMPARE(game.state().grid.toLine(),
                 "123456789456789123789123456214365897365897214897214365531642978642978531978531642");
        QCOMPARE(game.ending(), (Outcome{0, EndReason::Solved, 5s}));
        QCOMPARE(game.points(0), 0);
        QCOMPARE(game.state().filled, 0);
        QVERIFY(game.turn().solveUsed);
    }

    void eachModeRefusesTheOthersCommands()
    {
        Game alone(setupOf(Mode::ScoreAttack));
        Game turns(setupOf(Mode::Turns));
        QCOMPARE(alone.play(1s, 0, action::Pass{}), Refusal::NotInThisMode);
        QCOMPARE(alone.play(1s, 0, action::Throw{}), Refusal::NotInThisMode);
        QCOMPARE(alone.play(1s, 0, action::UseAbility{Ability::Shield}), Refusal::NotInThisMode);
        QCOMPARE(turns.play(1s, red, action::Hint{}), Refusal::NotInThisMode);
        QCOMPARE(turns.play(1s, red, action::UseAbility{Ability::Shield}), Refusal::NotInThisMode);
    }

    void fortyFivePointsInTenMinutes()
    {
        Game game(setupOf(Mode::ScoreAttack, lacking(45)));
        for (int count = 1; count <= 45; ++count)
            fill(game, 150s + count * 10s);
        QCOMPARE(hundredths(game, 0), 333);
    }

    void twentyPointsInAHundredSecondsAgainstFifteenInThreeHundred()
    {
        Game game(setupOf(Mode::Turns, Grid()));
        Millis now{};
        // Blue's turns are 17 valid fills, an invalid one, a pass and the offer to solve.
        for (int round = 0; round < 20; ++round) {
            fill(game, now += 5s);
            now += 15s;
            if (round < 17)
                fill(game, now);
            else if (round == 17)
                game.play(now, blue, action::Place{Cell(8, 0), rightMove(r1c1).digit});
            else
                game.play(now, blue, round == 18 ? Action(action::Pass{}) : Action(action::Solve{}));
        }
        game.play(now, red, action::Agree{});
        QCOMPARE(game.match.state().points, (std::array{20, 15}));
        QCOMPARE(hundredths(game, red), 99);
        QCOMPARE(hundredths(game, blue), 25);
        QCOMPARE(game.ending(), (Outcome{red, EndReason::Solved, 400s}));
    }

    void timeCountsAsAtLeastASecond()
    {
        for (const auto &[at, score] :
             {std::pair{0ms, 4444}, {999ms, 4444}, {1000ms, 4444}, {1001ms, 4440}}) {
            Game game(setupOf(Mode::ScoreAttack, lacking(1)));
            fill(game, at);
            QCOMPARE(hundredths(game, 0), score);
        }
        Game turns(setupOf(Mode::Turns, lacking(2)));
        fill(turns, 0s);
        fill(turns, 80s);
        QCOMPARE(hundredths(turns, red), 100);
    }

    void noPointsScoreNothing()
    {
        Game game(setupOf(Mode::Turns));
        pass(game, 3);
        game.play(9s, blue, action::Solve{});
        game.play(9s, red, action::Agree{});
        QCOMPARE(game.match.state().points, (std::array{-2, -1}));
        QCOMPARE(hundredths(game, red), 0);
        QCOMPARE(hundredths(game, blue), 0);
        QCOMPARE(game.ending(), (Outcome{std::nullopt, EndReason::Solved, 9s}));
    }

    void theHigherScoreWinsWhateverThePoints()
    {
        using Case = std::pair<Millis, std::optional<TeamIndex>>;
        for (const auto &[bluesTime, winner] : {Case{9999ms, blue}, Case{10s, {}}, Case{10001ms, red}}) {
            Game game(setupOf(Mode::Turns, lacking(3)));
            fill(game, 10s);
            fill(game, 10s + bluesTime);
            fill(game, 20s + bluesTime);
            QCOMPARE(game.ending(), (Outcome{winner, EndReason::Solved, 20s + bluesTime}));
        }
    }

    void everyFourthPassInARowFillsACell()
    {
        Game game(setupOf(Mode::Turns));
        pass(game, 3);
        QCOMPARE(game.emptyCells().size(), 43);
        pass(game, 1);
        QCOMPARE(game.emptyCells().size(), 42);
        QCOMPARE(game.match.state().points, (std::array{-2, -2}));
        QCOMPARE(game.state(red).filled + game.state(blue).filled, 0);
        QCOMPARE(game.turn().toMove, red);
        pass(game, 3);
        game.play(0s, blue, wrongMove(game.emptyCells().first()));
        pass(game, 3);
        fill(game, 0s);
        pass(game, 3);
        QCOMPARE(game.emptyCells().size(), 41);
    }

    void aFreeCellCanEndTheGame()
    {
        Game game(setupOf(Mode::Turns, lacking(1)));
        pass(game, 4);
        QCOMPARE(game.ending(), (Outcome{std::nullopt, EndReason::Solved, 0s}));
    }

    void solveNeedsTheTurnAndTheOthersConsent()
    {
        Game game(setupOf(Mode::Turns));
        QCOMPARE(game.play(1s, blue, action::Solve{}), Refusal::NotYourTurn);
        QCOMPARE(game.play(1s, blue, action::Agree{}), Refusal::NothingToAgreeTo);
        game.play(1s, red, action::Solve{});
        QCOMPARE(game.play(1s, red, action::Agree{}), Refusal::NothingToAgreeTo);
        QCOMPARE(game.emptyCells().size(), 43);
        Game lapsed = game;
        fill(lapsed, 2s);
        QCOMPARE(lapsed.play(2s, blue, action::Agree{}), Refusal::NothingToAgreeTo);
        QCOMPARE(lapsed.play(2s, red, action::Agree{}), Refusal::NothingToAgreeTo);
        game.play(2s, blue, action::Agree{});
        QCOMPARE(game.state(blue).grid, gridOf(exampleSolutionLine));
        QVERIFY(game.ending() && game.turn().solveUsed);
    }
};

QTEST_GUILESS_MAIN(ScoredTest)
#include "scored_test.moc"
