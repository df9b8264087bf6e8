#include "core/bot/sudokill_choice.h"
#include "core/match/grid_moves.h"
#include "core/sudoku/fill_level.h"
#include "tests/support/mode_fixtures.h"
#include "tests/support/sanitized.h"
#include "tests/support/simulation.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

BotDecision idle(const SeatView &)
{
    return {std::nullopt, Millis::max()};
}

void checkPlayedOut(const Replay &replay)
{
    const Match match = Match::after(replay);
    const bool isSudokill = match.state().rule().play == Play::Sudokill;
    const EndReason reason = match.finalOutcome().reason;
    QVERIFY(reason == EndReason::Solved || (isSudokill && reason == EndReason::Illegal));
    for (const SeatState &seat : match.state().seats) {
        QCOMPARE(seat.refused, 0);
        QVERIFY(!isSudokill || seat.mistakes == 0);
    }
}

} // namespace

class BotModesTest : public QObject
{
    Q_OBJECT

private slots:
    void finishesWithoutBeingRefused_data()
    {
        QTest::addColumn<int>("index");
        for (const ModeRule &rule : modeRules)
            QTest::newRow(std::string(rule.id).c_str()) << static_cast<int>(rule.mode);
    }

    void finishesWithoutBeingRefused()
    {
        QFETCH(const int, index);
        const int seeds = isSanitized || modeRules[index].hasPlaces ? 5 : 20;
        for (int seed = 0; seed < seeds; ++seed) {
            Setup setup = modeSetup(modeRules[index].mode, seed);
            setup.limit = longestTimeLimit;
            setup.circle = seed % 2 == 0 ? Circle::OfThree : Circle::OfFive;
            checkPlayedOut(simulateBots(setup, lowestBotLevel + seed % highestBotLevel));
        }
    }

    void finishesSparseGridsWithinTheTurnLimit()
    {
        for (const Mode mode : {Mode::ScoreAttack, Mode::Turns, Mode::Sudokill}) {
            for (const Grid &clues : {puzzleAt(FillLevel::TwentyFive, 1), puzzleAt(FillLevel::Ten, 1),
                                      gridOf(manySolutionsLine), Grid()}) {
                Setup setup = setupOf(mode, clues, {});
                setup.turnLimit = 2s;
                const Replay replay = simulateBots(setup, isSanitized ? 2 : highestBotLevel);
                checkPlayedOut(replay);
                QVERIFY(std::ranges::none_of(replay.commands, isVerdict, &Command::action));
            }
        }
    }

    void fillsItsTeammatesGridsAfterItsOwn()
    {
        Setup setup = modeSetup(Mode::ThreeVsThree, 1);
        setup.limit = 1h;
        const Replay replay = simulate(setup, {botsOfLevel(4)(1), idle, idle, idle, idle, idle});
        checkPlayedOut(replay);
        QCOMPARE(Match::after(replay).finalOutcome().winner, 0);
        for (const SeatIndex mate : {2, 4})
            QVERIFY(std::ranges::count(replay.commands, mate, gridSeatOf) > 20);
    }

    void everyBotHasAShareInCoop()
    {
        const Match match = Match::after(simulateBots(modeSetup(Mode::Coop, 1), middleBotLevel));
        for (const SeatState &seat : match.state().seats)
            QVERIFY(seat.filled > 0);
    }

    void agreesToSolve()
    {
        const Player offerer = [](const SeatView &view) {
            return view.turn.solveOffered ? idle(view) : BotDecision{action::Solve{}, Millis::max()};
        };
        QVERIFY(Match::after(simulate(setupOf(Mode::Turns), {offerer, botsOfLevel(1)(1)}))
                    .state()
                    .turn.solveUsed);
    }

    void playsOnWhileTheOtherTimesOut()
    {
        Setup setup = modeSetup(Mode::Turns, 1);
        setup.turnLimit = networkTurnLimit;
        const Replay replay = simulate(setup, {idle, botsOfLevel(1)(1)});
        checkPlayedOut(replay);
        QCOMPARE(Match::after(replay).finalOutcome().winner, blue);
    }

    void springsATrapThatItCanSee()
    {
        const Grid trap =
            gridOf("..34567894........5........2........3........6........72.......8........9........");
        for (int level = lowestBotLevel + 1; level <= highestBotLevel; ++level) {
            Random random(level);
            const Candidate move = chooseSudokillMove(trap, {}, skillOfLevel(level).foresight, random);
            Game game(setupOf(Mode::Sudokill, trap));
            game.play(1s, red, action::Place{move.cell, move.digit});
            QCOMPARE(game.ending(), (Outcome{red, EndReason::Illegal, 1s}));
        }
    }

    void eachLevelBeatsTheOneBelow()
    {
        if (isSanitized)
            QSKIP("Too slow under the sanitizers");
        for (int level = lowestBotLevel + 1; level <= highestBotLevel; ++level) {
            QVERIFY(winRate(botsOfLevel(level), botsOfLevel(level - 1), 40, Mode::Turns) >= 0.7);
            QVERIFY(winRate(botsOfLevel(level), botsOfLevel(level - 1), 100, Mode::Sudokill) > 0.55);
        }
    }
};

QTEST_GUILESS_MAIN(BotModesTest)
#include "bot_modes_test.moc"
