#include "tests/support/fixtures.h"

#include <QTest>

#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using enum Ability;

/// Red brings `ability` and has well over twice its cost; blue brings a shield.
Duel duelWith(Ability ability, std::uint64_t seed = 7)
{
    Setup setup = exampleSetup({ability}, {Shield});
    setup.seed = seed;
    Duel duel{Match(setup)};
    duel.earn(100, red);
    return duel;
}

action::UseAbility use(Ability ability, int digit = 4)
{
    return {ability, ability == Lock ? std::optional(Digit(digit)) : std::nullopt, std::nullopt};
}

CellSet hiddenFromBlue(const Duel &duel, Millis now)
{
    return duel.match.viewAt(blue, now).own().hiddenCells();
}

} // namespace

class AbilitiesTest : public QObject
{
    Q_OBJECT

private slots:
    void costAndCooldown_data()
    {
        QTest::addColumn<Ability>("ability");
        QTest::addColumn<int>("cost");
        for (const auto &[ability, cost] : {std::pair{Peek, 15},
                                            {Rotate, 15},
                                            {Redact, 15},
                                            {Double, 30},
                                            {Erase, 45},
                                            {Blind, 45},
                                            {Lock, 45}})
            QTest::newRow(std::string(ruleOf(ability).id).c_str()) << ability << cost;
    }

    void costAndCooldown()
    {
        QFETCH(const Ability, ability);
        QFETCH(const int, cost);
        Duel duel = duelWith(ability);
        const int before = duel.points(red);
        QCOMPARE(duel.play(1s, red, use(ability)), std::nullopt);
        QCOMPARE(duel.points(red), before - cost);
        QCOMPARE(duel.play(1s + cost * 1s - 1ms, red, use(ability)), Refusal::CoolingDown);
        QCOMPARE(duel.play(1s + cost * 1s, red, use(ability)), std::nullopt);
    }

    void needsItsWholeCost()
    {
        Duel duel;
        for (const char *name : {"r1c2", "r1c3", "r2c6", "r2c7", "r4c2", "r5c4", "r7c1"})
            duel.play(0ms, red, rightMove(cellNamed(name)));
        QCOMPARE(duel.points(red), 14);
        QCOMPARE(duel.play(0ms, red, use(Peek)), Refusal::TooFewPoints);
        duel.play(0ms, red, action::Jot{cellNamed("r8c5"), Digit(1)});
        duel.play(0ms, red, rightMove(cellNamed("r8c5")));
        QCOMPARE(duel.play(0ms, red, use(Peek)), std::nullopt);
        QCOMPARE(duel.points(red), 0);
    }

    void mustBeBroughtAndAimedRightly()
    {
        Duel duel = duelWith(Lock);
        QCOMPARE(duel.play(0ms, red, use(Blind)), Refusal::NotBrought);
        QCOMPARE(duel.play(0ms, red, action::UseAbility{Lock}), Refusal::NoDigitChosen);
        for (const SeatIndex target : {red, -1, 2})
            QCOMPARE(duel.play(0ms, red, action::UseAbility{Lock, Digit(1), target}), Refusal::WrongTarget);
    }

    void peekShowsDigitsForTenSeconds()
    {
        Duel duel = duelWith(Peek);
        duel.play(1s, red, use(Peek));
        QCOMPARE(duel.match.viewAt(red, 1s).players[blue].visibleGrid(), gridOf(exampleLine));
        QCOMPARE(duel.match.viewAt(red, 10999ms).players[blue].visibleGrid(), gridOf(exampleLine));
        QCOMPARE(duel.match.viewAt(red, 11s).players[blue].visibleGrid(), Grid());
        QCOMPARE(duel.match.viewAt(blue, 2s).players[red].visibleGrid(), Grid());
    }

    void rotateTurnsEitherWayAndStays()
    {
        std::set<int> turns;
        for (int seed = 0; seed < 12; ++seed) {
            Duel duel = duelWith(Rotate, seed);
            duel.play(0ms, red, use(Rotate));
            turns.insert(duel.match.viewAt(blue, 200s).own().effects.quarterTurns);
            QCOMPARE(duel.state(blue).grid, gridOf(exampleLine));
        }
        QCOMPARE(turns, (std::set{-1, 1}));
    }

    void redactSweepsThenHidesALine()
    {
        Duel duel = duelWith(Redact);
        duel.play(1s, red, use(Redact));
        const Unit line = duel.state(blue).effects.redactedLine;
        QCOMPARE(hiddenFromBlue(duel, 2s).size(), 5);
        QCOMPARE(hiddenFromBlue(duel, 3s), line.cells());
        QCOMPARE(hiddenFromBlue(duel, 12999ms), line.cells());
        QCOMPARE(hiddenFromBlue(duel, 13s), CellSet());
        QCOMPARE(duel.play(5s, blue, rightMove((line.cells() & duel.emptyCells(blue)).first())),
                 std::nullopt);
    }

    void redactPicksOnlyUnfinishedLines()
    {
        std::set<int> lines;
        for (int seed = 0; seed < 12; ++seed) {
            Duel duel = duelWith(Redact, seed);
            duel.fillUntil(1, blue);
            duel.play(0ms, red, use(Redact));
            lines.insert(duel.state(blue).effects.redactedLine.index());
        }
        QCOMPARE(lines, (std::set{Unit(UnitKind::Row, 8).index(), Unit(UnitKind::Column, 8).index()}));
    }

    void shieldAbsorbsOneHostileAbility()
    {
        for (const Ability hostile : {Peek, Rotate, Redact, Erase, Blind, Lock}) {
            Duel duel = duelWith(hostile);
            duel.earn(30, blue);
            duel.play(0ms, blue, use(Shield));
            const int before = duel.points(red);
            const Events events = duel.match.apply({1s, 1s, red, use(hostile)});
            QVERIFY(std::get<event::AbilityUsed>(events.front().what).blocked);
            QCOMPARE(duel.state(blue).effects, Effects());
            QCOMPARE(duel.state(red).effects, Effects());
            QCOMPARE(duel.points(red), before - costOf(ruleOf(hostile).tier));
            QCOMPARE(duel.play(2s, red, use(hostile)), Refusal::CoolingDown);
        }
    }

    void shieldIsRefusedWhileOneIsUp()
    {
        Duel duel = duelWith(Shield);
        const int before = duel.points(red);
        duel.play(0ms, red, use(Shield));
        QCOMPARE(duel.play(60s, red, use(Shield)), Refusal::AlreadyShielded);
        QCOMPARE(duel.points(red), before - 30);
    }

    void doubleDoublesCellsButNotLines()
    {
        Duel duel = duelWith(Double);
        duel.fillUntil(2, red);
        duel.play(1s, red, use(Double));
        Duel late = duel;
        const int before = duel.points(red);
        duel.fillUntil(0, red, 30999ms);
        late.fillUntil(0, red, 31s);
        QCOMPARE(late.points(red), before + 2 * 2 + 5 * 5);
        QCOMPARE(duel.points(red), before + 2 * 4 + 5 * 5);
    }

    void hintFillsTwoCellsAndPaysOnlyForLines()
    {
        Duel duel = duelWith(Hint);
        duel.fillUntil(2, red);
        const int before = duel.points(red);
        duel.play(1s, red, use(Hint));
        QCOMPARE(duel.state(red).grid, gridOf(exampleSolutionLine));
        QCOMPARE(duel.points(red), before - 30 + 5 * 5);
        QCOMPARE(duel.match.outcomeAt(1s), (Outcome{red, EndReason::Solved, 1s}));
    }

    void hintFillsALoneCellThroughFreezeAndLock()
    {
        Duel duel{Match(exampleSetup({Hint}, {Lock}))};
        duel.fillUntil(1, red);
        duel.earn(45, blue);
        const action::Place last = rightMove(duel.emptyCells(red).first());
        duel.play(1s, red, wrongMove(last.cell));
        duel.play(1s, blue, use(Lock, last.digit.value()));
        QCOMPARE(duel.play(2s, red, use(Hint)), std::nullopt);
        QCOMPARE(duel.state(red).filled, 43);
    }

    void eraseWipesJottingsButNotTheirCost()
    {
        Duel duel = duelWith(Erase);
        duel.play(0ms, blue, action::Jot{Cell(0, 1), Digit(5)});
        duel.play(0ms, red, use(Erase));
        QCOMPARE(duel.state(blue).jottings, PerCell<DigitSet>());
        duel.play(0ms, blue, rightMove(Cell(0, 1)));
        QCOMPARE(duel.points(blue), 1);
    }

    void blindHidesTheBoardForFifteenSeconds()
    {
        Duel duel = duelWith(Blind);
        duel.play(1s, red, use(Blind));
        QCOMPARE(hiddenFromBlue(duel, 1s), CellSet::all());
        QCOMPARE(hiddenFromBlue(duel, 15999ms), CellSet::all());
        QCOMPARE(hiddenFromBlue(duel, 16s), CellSet());
        QCOMPARE(duel.play(2s, blue, rightMove(Cell(0, 1))), std::nullopt);
    }

    void lockBarsOneDigitForThirtySeconds()
    {
        Duel duel = duelWith(Lock);
        duel.play(1s, red, use(Lock, 5));
        QCOMPARE(duel.play(1s, blue, action::Jot{Cell(0, 1), Digit(5)}), Refusal::DigitLocked);
        QCOMPARE(duel.play(1s, blue, rightMove(Cell(0, 2))), std::nullopt);
        QCOMPARE(duel.play(30999ms, blue, rightMove(Cell(0, 1))), Refusal::DigitLocked);
        QCOMPARE(duel.play(31s, blue, rightMove(Cell(0, 1)), 30999ms), std::nullopt);
        QCOMPARE(duel.state(blue).mistakes, 0);
    }

    /// Every saved replay depends on these draws, and every peer on this hash.
    void diceAndHashNeverChange()
    {
        Duel duel{Match(exampleSetup({Rotate, Hint}, {Redact}))};
        duel.earn(45, red);
        duel.earn(15, blue);
        duel.play(1s, red, use(Rotate));
        duel.play(2s, blue, use(Redact));
        duel.play(3s, red, use(Hint));
        QCOMPARE(duel.state(blue).effects.quarterTurns, 1);
        QCOMPARE(duel.state(red).grid.toLine().c_str(),
                 "8567249132345196877193862546..1..3.5185...72..4.6.28...68..14........162.2.4.753.");
        QCOMPARE(static_cast<quint64>(duel.match.hash()), 3063305044033873761ULL);
    }
};

QTEST_GUILESS_MAIN(AbilitiesTest)
#include "abilities_test.moc"
