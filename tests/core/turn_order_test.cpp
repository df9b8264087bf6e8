#include "core/match/scored_rules.h"
#include "core/match/turn_order.h"
#include "tests/support/mode_fixtures.h"

#include <QTest>

#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using enum Gesture;

constexpr Cell r1c2(0, 1);
constexpr std::array modesWithTurns{Mode::Turns, Mode::Sudokill};

Game beforeTheThrow(Mode mode, Circle circle = Circle::OfThree)
{
    Setup setup = setupOf(mode);
    setup.first.reset();
    setup.circle = circle;
    setup.turnLimit = networkTurnLimit;
    return Game(setup);
}

/// Red has been to move since 10 s.
Game afterTheThrow(Mode mode)
{
    Game game = beforeTheThrow(mode);
    game.play(9s, red, action::Throw{Paper});
    game.play(10s, blue, action::Throw{Rock});
    return game;
}

} // namespace

class TurnOrderTest : public QObject
{
    Q_OBJECT

private slots:
    void eachGestureBeatsHalfOfTheOthers()
    {
        const std::set<std::pair<Gesture, Gesture>> wins{
            {Paper, Rock},     {Scissors, Paper},  {Rock, Scissors}, {Rock, Lizard}, {Lizard, Spock},
            {Spock, Scissors}, {Scissors, Lizard}, {Lizard, Paper},  {Paper, Spock}, {Spock, Rock}};
        for (const Circle circle : {Circle::OfThree, Circle::OfFive}) {
            const std::vector<Gesture> gestures = gesturesOf(circle);
            for (const Gesture one : gestures) {
                std::size_t beaten = 0;
                for (const Gesture other : gestures) {
                    Game game = beforeTheThrow(Mode::Turns, circle);
                    game.play(1s, red, action::Throw{one});
                    game.play(1s, blue, action::Throw{other});
                    QCOMPARE(game.turn().toMove == red, wins.contains({one, other}));
                    QCOMPARE(game.turn().toMove == blue, wins.contains({other, one}));
                    beaten += game.turn().toMove == red ? 1 : 0;
                }
                QCOMPARE(beaten, (gestures.size() - 1) / 2);
            }
        }
        QCOMPARE(beforeTheThrow(Mode::Turns).play(1s, red, action::Throw{Spock}), Refusal::NotInThisMode);
    }

    void aThrowIsHiddenAndFinalUntilBothAreIn()
    {
        for (const Mode mode : modesWithTurns) {
            Game game = beforeTheThrow(mode);
            const TurnState before = game.match.viewAt(blue, 1s).turn;
            QVERIFY(game.match.apply({1s, 1s, red, action::Throw{Rock}}).empty());
            QCOMPARE(game.match.viewAt(blue, 1s).turn, before);
            QCOMPARE(game.match.viewAt(red, 1s).turn.thrown[red], Rock);
            QCOMPARE(game.play(1s, red, action::Throw{Paper}), Refusal::AlreadyThrown);
            QCOMPARE(game.play(1s, red, rightMove(r1c2)), Refusal::ThrowFirst);
            game.play(2s, blue, action::Throw{Paper});
            QCOMPARE(game.match.viewAt(blue, 2s).turn.shown, (std::array{Rock, Paper}));
            QCOMPARE(game.play(3s, red, action::Throw{Paper}), Refusal::AlreadyThrown);
        }
    }

    void aTieIsThrownAgain()
    {
        for (const Mode mode : modesWithTurns) {
            Game game = beforeTheThrow(mode);
            game.play(1s, red, action::Throw{Rock});
            game.play(1s, blue, action::Throw{Rock});
            game.play(2s, blue, action::Throw{Paper});
            QCOMPARE(game.turn().toMove, std::nullopt);
            game.play(2s, red, action::Throw{Scissors});
            QCOMPARE(game.turn().toMove, red);
        }
    }

    void onlyJottingIsAllowedOutOfTurnAndItIsPrivate()
    {
        for (const Mode mode : modesWithTurns) {
            Game game = afterTheThrow(mode);
            QCOMPARE(game.play(11s, blue, rightMove(r1c2)), Refusal::NotYourTurn);
            QCOMPARE(game.play(11s, blue, action::Jot{r1c2, Digit(5)}), std::nullopt);
            QCOMPARE(game.match.viewAt(blue, 11s).own().cells[r1c2].jottings, DigitSet{Digit(5)});
            for (const PlayerView &player : game.match.viewAt(red, 11s).players)
                QVERIFY(player.cells[r1c2].jottings.empty());
            QCOMPARE(game.turn().toMove, red);
        }
    }

    void theThrowIsNobodysTime()
    {
        const Game game = afterTheThrow(Mode::Turns);
        QCOMPARE(scoreOf(game.match.state(), red, 14s).own, 4s);
    }

    void aTimeOutIsDueAfterAMinuteAndOnlyThen()
    {
        for (const Mode mode : modesWithTurns) {
            Game game = afterTheThrow(mode);
            game.play(30s, red, action::Jot{r1c2, Digit(5)});
            QCOMPARE(nextTimeOut(game.match.state()), (Command{70s, 70s, red, action::TimeOut{}}));
            QCOMPARE(game.match.viewAt(blue, 30s).deadline(), 70s);
            QVERIFY(game.play(69999ms, red, action::TimeOut{}));
            QVERIFY(game.play(70s, blue, action::TimeOut{}));
            QCOMPARE(game.play(70s, red, action::TimeOut{}), std::nullopt);
            QVERIFY(Game(setupOf(mode)).play(1h, red, action::TimeOut{}));
        }
    }

    void aTimeOutPassesInTurnsAndLosesSudokill()
    {
        Game turns = afterTheThrow(Mode::Turns);
        for (int count = 0; count < passesForAFreeCell; ++count)
            turns.match.apply(nextTimeOut(turns.match.state()).value());
        QCOMPARE(turns.match.state().points, (std::array{-2, -2}));
        QCOMPARE(turns.turn().spent, (std::array<Millis, 2>{2min, 2min}));
        QCOMPARE(turns.emptyCells().size(), 42);

        Game sudokill = afterTheThrow(Mode::Sudokill);
        sudokill.play(70s, red, action::TimeOut{});
        QCOMPARE(sudokill.ending(), (Outcome{blue, EndReason::Time, 70s}));
        QCOMPARE(nextTimeOut(sudokill.match.state()), std::nullopt);
    }

    void whoeverDoesNotThrowInTimeGoesSecond()
    {
        for (const Mode mode : modesWithTurns) {
            Game game = beforeTheThrow(mode);
            game.play(1s, red, action::Throw{Rock});
            QCOMPARE(game.play(60s, blue, action::TimeOut{}), std::nullopt);
            QVERIFY(game.turn().toMove == red && !game.ending());
            QCOMPARE(game.points(blue), 0);
        }
    }
};

QTEST_GUILESS_MAIN(TurnOrderTest)
#include "turn_order_test.moc"
