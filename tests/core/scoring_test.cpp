#include "tests/support/fixtures.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Cell r1c2(0, 1);
constexpr Cell r1c3(0, 2);

} // namespace

class ScoringTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanSolveEarns221()
    {
        Duel duel;
        duel.fillUntil(0, red);
        QCOMPARE(duel.state(red).filled, 43);
        QCOMPARE(duel.points(red), 221);
        QCOMPARE(duel.points(blue), 0);
    }

    void jottingEverywhereFirstEarns178()
    {
        Duel duel;
        for (const Cell cell : duel.emptyCells(red))
            duel.play(0ms, red, action::Jot{cell, Digit(1)});
        duel.fillUntil(0, red);
        QCOMPARE(duel.points(red), 178);
    }

    void clearingJottingsDoesNotRestoreTheBonus()
    {
        Duel duel;
        duel.play(0ms, red, action::Jot{r1c2, Digit(5)});
        duel.play(0ms, red, action::Clear{r1c2});
        QVERIFY(duel.state(red).jottings[r1c2].empty());
        duel.play(0ms, red, rightMove(r1c2));
        QCOMPARE(duel.points(red), 1);
    }

    void wrongDigitDoesNotStayAndCostsTheBonus()
    {
        Duel duel;
        duel.play(0ms, red, wrongMove(r1c2));
        QVERIFY(!duel.state(red).grid.isFilled(r1c2));
        QCOMPARE(duel.state(red).mistakes, 1);
        duel.play(2s, red, rightMove(r1c2));
        QCOMPARE(duel.points(red), 1);
    }

    void lastCellPaysForThreeUnits()
    {
        Duel duel;
        duel.fillUntil(1, red);
        QCOMPARE(duel.points(red), 221 - 2 - 15);
    }

    void jotToggles()
    {
        Duel duel;
        for (const int digit : {3, 4, 3})
            duel.play(0ms, red, action::Jot{r1c2, Digit(digit)});
        QCOMPARE(duel.state(red).jottings[r1c2], DigitSet{Digit(4)});
    }

    void correctDigitLeavesItsPeersJottings()
    {
        Duel duel;
        for (const char *name : {"r1c9", "r9c2", "r3c3", "r8c4"})
            duel.play(0ms, red, action::Jot{cellNamed(name), Digit(5)});
        duel.play(0ms, red, rightMove(r1c2));
        for (const char *name : {"r1c9", "r9c2", "r3c3"})
            QVERIFY(duel.state(red).jottings[cellNamed(name)].empty());
        QCOMPARE(duel.state(red).jottings[cellNamed("r8c4")], DigitSet{Digit(5)});
    }

    void freezeGrowsToTenSeconds()
    {
        Duel duel;
        Millis now{};
        for (const Millis freeze : {2s, 4s, 6s, 8s, 10s, 10s}) {
            QCOMPARE(duel.play(now, red, wrongMove(r1c2)), std::nullopt);
            now += freeze;
            QCOMPARE(duel.play(now - 1ms, red, rightMove(r1c3)), Refusal::Frozen);
        }
        QCOMPARE(duel.play(now, red, rightMove(r1c3)), std::nullopt);
        QCOMPARE(duel.state(red).mistakes, 6);
    }

    void freezeStopsOnlyOwnPlacing()
    {
        Duel duel;
        duel.earn(15, red);
        const Cell cell = duel.emptyCells(red).first();
        duel.play(0ms, red, wrongMove(cell));
        QCOMPARE(duel.play(1s, red, action::Jot{cell, Digit(1)}), std::nullopt);
        QCOMPARE(duel.play(1s, red, action::Clear{cell}), std::nullopt);
        QCOMPARE(duel.play(1s, red, action::UseAbility{Ability::Peek}), std::nullopt);
        QCOMPARE(duel.play(1s, blue, rightMove(cell)), std::nullopt);
    }

    void freezeGoesByWhenMovesWereMade()
    {
        Duel duel;
        duel.play(9s, red, wrongMove(r1c2), 1s);
        QCOMPARE(duel.play(9s, red, rightMove(r1c2), 2999ms), Refusal::Frozen);
        QCOMPARE(duel.play(9s, red, rightMove(r1c2), 3s), std::nullopt);
    }

    void timesAreClampedIntoOrder()
    {
        Duel duel;
        duel.play(5s, red, rightMove(r1c2), 4s);
        QCOMPARE(duel.match.inOrder({1s, 0s, red, {}}), (Command{5s, 4s, red, {}}));
        QCOMPARE(duel.match.inOrder({6s, 9s, red, {}}), (Command{6s, 6s, red, {}}));
        QCOMPARE(duel.match.inOrder({6s, 1s, blue, {}}), (Command{6s, 1s, blue, {}}));
    }

    void refusalIsCountedAndChangesNothing()
    {
        Duel duel;
        duel.play(0ms, red, rightMove(r1c2));
        const StateHash before = duel.match.hash();
        for (const Cell filled : {Cell(0, 0), r1c2}) {
            QCOMPARE(duel.play(1s, red, wrongMove(filled)), Refusal::CellFilled);
            QCOMPARE(duel.play(1s, red, action::Jot{filled, Digit(1)}), Refusal::CellFilled);
            QCOMPARE(duel.play(1s, red, action::Clear{filled}), Refusal::CellFilled);
        }
        QCOMPARE(duel.match.hash(), before);
        QCOMPARE(duel.state(red).refused, 6);
        QCOMPARE(duel.state(red).mistakes, 0);
    }

    void rivalSeesWhichCellsAreFilledButNoDigits()
    {
        Duel duel;
        duel.play(0ms, red, rightMove(r1c2));
        duel.play(0ms, red, action::Jot{r1c3, Digit(6)});
        const PlayerView seen = duel.match.viewAt(blue, 1s).players[red];
        QCOMPARE(seen.cellsThatAre(CellKind::Entry), CellSet{r1c2});
        QCOMPARE(seen.visibleGrid(), Grid());
        QVERIFY(seen.cells[r1c3].jottings.empty());

        const Events mistake = duel.match.apply({1s, 1s, red, wrongMove(r1c3)});
        QVERIFY(
            std::get<event::Mistaken>(visibleEvents(duel.match.state(), mistake, red).front().what).digit);
        QVERIFY(
            !std::get<event::Mistaken>(visibleEvents(duel.match.state(), mistake, blue).front().what).digit);
    }

    void countdownHidesThePuzzle()
    {
        const Duel duel;
        QCOMPARE(duel.match.viewAt(red, -1ms).own().visibleGrid(), Grid());
        QCOMPARE(duel.match.viewAt(red, 0ms).own().visibleGrid(), gridOf(exampleLine));
    }
};

QTEST_GUILESS_MAIN(ScoringTest)
#include "scoring_test.moc"
