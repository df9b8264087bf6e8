#include "core/sudoku/solver.h"
#include "tests/support/mode_fixtures.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

Game gameWithout(std::initializer_list<const char *> cells)
{
    Grid grid = gridOf(exampleSolutionLine);
    for (const char *name : cells)
        grid.clear(cellNamed(name));
    return Game(setupOf(Mode::Sudokill, grid));
}

action::Place put(const char *cell, int digit)
{
    return {cellNamed(cell), Digit(digit)};
}

} // namespace

class SudokillTest : public QObject
{
    Q_OBJECT

private slots:
    void aDigitOnlyMustNotClash()
    {
        Game game(setupOf(Mode::Sudokill));
        QCOMPARE(game.play(1s, red, put("r1c4", 3)), std::nullopt);
        QCOMPARE(game.state(blue).grid.at(cellNamed("r1c4")), Digit(3));
        QCOMPARE(solve(game.state().grid).count, 0);
        QCOMPARE(game.state(red).mistakes, 0);
        QCOMPARE(game.turn().toMove, blue);
    }

    void aClashInARowColumnOrBoxLoses()
    {
        for (const int digit : {9, 6, 7}) {
            Game game(setupOf(Mode::Sudokill));
            game.play(1s, red, put("r1c2", digit));
            QCOMPARE(game.ending(), (Outcome{blue, EndReason::Illegal, 1s}));
            QCOMPARE(game.state().grid, gridOf(exampleLine));
            QCOMPARE(game.play(1s, blue, put("r1c2", 5)), Refusal::MatchOver);
        }
    }

    void aMoveMustBeInTheRowOrColumnOfTheLast()
    {
        Game game(setupOf(Mode::Sudokill));
        game.play(1s, red, put("r1c2", 5));
        for (const Cell cell : game.emptyCells()) {
            const bool inReach = cell.row() == 0 || cell.column() == 1;
            QCOMPARE(game.match.refusalOf({2s, 2s, blue, rightMove(cell)}),
                     inReach ? std::nullopt : std::optional(Refusal::OutOfReach));
        }
        game.play(2s, blue, put("r3c3", 9));
        QVERIFY(!game.ending() && game.turn().toMove == blue);
    }

    void theWholeGridIsInReachOnlyWhenBothLinesAreFull()
    {
        Game game = gameWithout({"r1c1", "r9c1", "r5c5"});
        game.play(1s, red, put("r1c1", 8));
        QCOMPARE(game.play(2s, blue, put("r5c5", 4)), Refusal::OutOfReach);
        game.play(2s, blue, put("r9c1", 9));
        QCOMPARE(game.play(3s, red, put("r5c5", 4)), std::nullopt);
    }

    void aFullGridIsADraw()
    {
        Game game = gameWithout({"r1c1"});
        game.play(1s, red, put("r1c1", 8));
        QCOMPARE(game.ending(), (Outcome{std::nullopt, EndReason::Solved, 1s}));
    }

    void havingNoLegalMoveLosesThoughOtherCellsAreOpen()
    {
        // The row lacks 1 and 2, the second column has a 2, and the first is full.
        const Grid trap = gridOf("..3456789"
                                 "4........"
                                 "5........"
                                 "2........"
                                 "3........"
                                 "6........"
                                 "72......."
                                 "8........"
                                 "9........");
        Game game(setupOf(Mode::Sudokill, trap));
        game.play(1s, red, put("r1c1", 1));
        QCOMPARE(game.ending(), (Outcome{red, EndReason::Illegal, 1s}));
        QCOMPARE(game.state(blue).mistakes, 0);
    }

    void thereIsNoPassHintOrSolve()
    {
        Game game(setupOf(Mode::Sudokill));
        for (const Action &action : std::to_array<Action>(
                 {action::Pass{}, action::Hint{}, action::Solve{}, action::Agree{}, action::UseAbility{}}))
            QCOMPARE(game.play(1s, red, action), Refusal::NotInThisMode);
    }
};

QTEST_GUILESS_MAIN(SudokillTest)
#include "sudokill_test.moc"
