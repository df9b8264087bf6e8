#include "tests/support/mode_fixtures.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr SeatIndex redMate = 2;
constexpr SeatIndex blueMate = 3;
constexpr Cell r1c2(0, 1);
constexpr Cell r1c3(0, 2);

Game twoVsTwo(Loadout loadout = defaultLoadout)
{
    return Game(setupOf(Mode::TwoVsTwo, gridOf(exampleLine), loadout));
}

/// Red has filled its own grid, for 221 points.
Game redFinished(Loadout loadout = defaultLoadout)
{
    Game game = twoVsTwo(loadout);
    game.fillUntil(0, red);
    return game;
}

action::Place spoiled(action::Place place)
{
    return {place.cell, Digit(place.digit.value() % 9 + 1), place.grid};
}

} // namespace

class TeamsTest : public QObject
{
    Q_OBJECT

private slots:
    void teamsMustBeFullAndEven()
    {
        QVERIFY(makeFullTeams(Mode::TwoVsTwo, {0, 0, 1, 1}));
        QVERIFY(makeFullTeams(Mode::ThreeVsThree, {1, 0, 1, 0, 0, 1}));
        QVERIFY(!makeFullTeams(Mode::TwoVsTwo, {0, 0, 0, 1}));
        QVERIFY(!makeFullTeams(Mode::TwoVsTwo, {0, 1, 2, 3}));
        QVERIFY(!makeFullTeams(Mode::ThreeVsThree, {0, 1, 0, 1}));
        for (int seats = 0; seats <= 7; ++seats)
            QCOMPARE(makeFullTeams(Mode::Coop, std::vector<TeamIndex>(seats)), seats >= 2 && seats <= 6);
        QVERIFY(!makeFullTeams(Mode::Coop, {0, 1}));
    }

    void theRivalSharesThePuzzle()
    {
        Setup setup = setupOf(Mode::ThreeVsThree);
        std::swap(setup.seats[1].puzzle, setup.seats[5].puzzle);
        const std::array rivals{5, 4, 3, 2, 1, 0};
        for (SeatIndex seat = 0; seat < 6; ++seat)
            QCOMPARE(rivalOf(setup, seat), rivals[seat]);
    }

    void onOnePuzzleRivalsPairOffInSeatOrder()
    {
        Setup setup = setupOf(Mode::ThreeVsThree);
        for (SeatSetup &seat : setup.seats)
            seat.puzzle = 0;
        for (SeatIndex seat = 0; seat < 6; ++seat)
            QCOMPARE(rivalOf(setup, seat), seat ^ 1);
    }

    void pointsArePooledAndCooldownsPersonal()
    {
        Game game = redFinished();
        const action::UseAbility peek{Ability::Peek};
        QCOMPARE(game.play(1s, redMate, peek), std::nullopt);
        QCOMPARE(game.play(1s, red, peek), std::nullopt);
        QCOMPARE(game.points(0), 221 - 2 * 15);
        QCOMPARE(game.play(15999ms, redMate, peek), Refusal::CoolingDown);
        QCOMPARE(game.play(16s, redMate, peek), std::nullopt);
        QCOMPARE(game.play(16s, blueMate, peek), Refusal::TooFewPoints);
    }

    void hostileAbilitiesHitTheRivalUnlessAnotherIsPicked()
    {
        Game game = redFinished({Ability::Blind});
        for (const SeatIndex target : {-1, red, redMate, 4})
            QCOMPARE(game.play(1s, red, action::UseAbility{Ability::Blind, {}, target}),
                     Refusal::WrongTarget);
        Game picked = game;
        game.play(1s, redMate, action::UseAbility{Ability::Blind});
        picked.play(1s, redMate, action::UseAbility{Ability::Blind, {}, blue});
        for (SeatIndex seat = 0; seat < 4; ++seat) {
            QCOMPARE(game.state(seat).effects.isRunning(Ability::Blind, 1s), seat == blueMate);
            QCOMPARE(picked.state(seat).effects.isRunning(Ability::Blind, 1s), seat == blue);
        }
    }

    void teammatesAreOnShowAndPeekOpensOneOpponent()
    {
        Game game = redFinished();
        game.play(1s, red, action::UseAbility{Ability::Peek, {}, blueMate});
        for (SeatIndex seat = 0; seat < 4; ++seat) {
            QCOMPARE(game.match.viewAt(red, 1s).players[seat].hiddenCells().empty(), seat != blue);
            QCOMPARE(game.match.viewAt(redMate, 1s).players[seat].hiddenCells().empty(), seat % 2 == 0);
        }
    }

    void aGivenShieldProtectsOnlyItsHolder()
    {
        Game game = redFinished();
        game.fillUntil(0, blue);
        QCOMPARE(game.play(1s, red, action::UseAbility{Ability::Shield, {}, blue}), Refusal::WrongTarget);
        QCOMPARE(game.play(1s, red, action::UseAbility{Ability::Shield, {}, redMate}), std::nullopt);
        QCOMPARE(game.play(1s, redMate, action::UseAbility{Ability::Shield}), Refusal::AlreadyShielded);
        game.play(2s, blue, action::UseAbility{Ability::Lock, Digit(1)});
        game.play(2s, blueMate, action::UseAbility{Ability::Lock, Digit(1)});
        QVERIFY(game.state(red).effects.isRunning(Ability::Lock, 2s));
        QVERIFY(!game.state(redMate).effects.isRunning(Ability::Lock, 2s));
    }

    void aGivenDoubleOrHintWorksForTheTeammate()
    {
        Game doubled = redFinished({Ability::Double});
        doubled.play(1s, red, action::UseAbility{Ability::Double, {}, redMate});
        doubled.play(2s, redMate, doubled.nextMove(redMate));
        QCOMPARE(doubled.points(0), 221 - 30 + 4);

        Game hinted = redFinished({Ability::Hint});
        hinted.fillUntil(2, redMate);
        QCOMPARE(hinted.play(1s, red, action::UseAbility{Ability::Hint}), Refusal::WrongTarget);
        hinted.play(1s, red, action::UseAbility{Ability::Hint, {}, redMate});
        QCOMPARE(hinted.ending(), (Outcome{0, EndReason::Solved, 1s}));
    }

    void onlyAFinishedPlayerHelpsAndOnlyATeammate()
    {
        Game game = twoVsTwo();
        game.fillUntil(1, red);
        const action::Place help = game.nextMove(redMate);
        QCOMPARE(game.play(1s, red, help), Refusal::NotYourGrid);
        QCOMPARE(game.play(1s, red, action::Jot{help.cell, help.digit, redMate}), Refusal::NotYourGrid);
        game.fillUntil(0, red, 1s);
        for (const SeatIndex grid : {-1, blue, blueMate, 4})
            QCOMPARE(game.play(1s, red, onGrid(help, grid)), Refusal::NotYourGrid);
        QCOMPARE(game.play(1s, red, help), std::nullopt);
        QCOMPARE(game.play(1s, redMate, help), Refusal::CellFilled);
        QCOMPARE(game.points(0), 223);
        QCOMPARE(game.state(red).filled, 44);
        QCOMPARE(game.state(redMate).filled, 0);
    }

    void aHelpersMistakeFreezesTheHelperAndCostsTheBonus()
    {
        Game game = redFinished();
        const action::Place help = game.nextMove(redMate);
        game.play(1s, red, spoiled(help));
        QCOMPARE(game.play(2s, red, help), Refusal::Frozen);
        QCOMPARE(game.play(2s, redMate, help), std::nullopt);
        QCOMPARE(game.points(0), 222);
    }

    void theFirstTeamWithEveryGridFilledWins()
    {
        Game game(setupOf(Mode::ThreeVsThree));
        for (const SeatIndex seat : {0, 2, 1, 3})
            game.fillUntil(0, seat);
        game.fillUntil(1, 4);
        game.fillUntil(1, 5);
        QCOMPARE(game.ending(), std::nullopt);
        game.play(9s, blue, game.nextMove(5));
        QCOMPARE(game.ending(), (Outcome{1, EndReason::Solved, 9s}));
    }

    void timeOutGoesByTeamPointsThenCellsThenMistakes()
    {
        Game game = twoVsTwo();
        const auto fill = [&game](SeatIndex seat, bool jotFirst) {
            const action::Place move = game.nextMove(seat);
            if (jotFirst)
                game.play(1s, seat, action::Jot{move.cell, move.digit});
            game.play(1s, seat, move);
        };
        fill(red, false);
        fill(blueMate, true);
        QCOMPARE(game.match.finalOutcome(), (Outcome{0, EndReason::Time, defaultTimeLimit}));
        fill(blue, true);
        QCOMPARE(game.points(0), game.points(1));
        QCOMPARE(game.match.finalOutcome().winner, 1);

        game = twoVsTwo();
        fill(red, false);
        fill(blueMate, false);
        QCOMPARE(game.match.finalOutcome().winner, std::nullopt);
        game.play(1s, redMate, spoiled(game.nextMove(redMate)));
        QCOMPARE(game.match.finalOutcome().winner, 1);
    }

    void resigningLosesForTheTeamAndLeavingForNobody()
    {
        Game resigned = redFinished();
        Game left = resigned;
        resigned.play(1s, redMate, action::Resign{});
        QCOMPARE(resigned.ending(), (Outcome{1, EndReason::Resigned, 1s}));
        left.play(1s, redMate, action::Left{});
        QCOMPARE(left.ending(), (Outcome{std::nullopt, EndReason::Left, 1s}));
    }

    void aSeatThatIsTakenOverPlaysOn()
    {
        Game game = twoVsTwo();
        QCOMPARE(game.play(5s, redMate, action::Takeover{}), std::nullopt);
        QVERIFY(game.play(6s, redMate, action::Takeover{}));
        QCOMPARE(game.state(redMate).vacatedAt, 5s);
        QVERIFY(game.match.viewAt(blue, 6s).players[redMate].vacated);
        QCOMPARE(game.play(6s, redMate, game.nextMove(redMate)), std::nullopt);
        QCOMPARE(Game(setupOf(Mode::Duel)).play(5s, red, action::Takeover{}), Refusal::NotInThisMode);
    }

    void coopSharesTheGridJottingsAndCursors()
    {
        Game game(setupOf(Mode::Coop));
        game.play(1s, 1, action::Jot{r1c3, Digit(5)});
        game.play(1s, 2, action::Jot{r1c3, Digit(6)});
        QCOMPARE(game.match.viewAt(5, 1s).own().cells[r1c3].jottings, (DigitSet{Digit(5), Digit(6)}));
        game.play(2s, 3, rightMove(r1c2));
        QCOMPARE(game.play(2s, 4, rightMove(r1c2)), Refusal::CellFilled);
        const SeatView view = game.match.viewAt(0, 2s);
        QCOMPARE(view.own().cells[r1c2].digit, Digit(5));
        QCOMPARE(view.own().cells[r1c3].jottings, DigitSet{Digit(6)});
        QCOMPARE(view.players[1].cursor, r1c3);
        game.play(3s, 0, action::Clear{r1c3});
        QVERIFY(game.state(2).jottings[r1c3].empty());
    }

    void coopEndsWithTheTimeAndEachShare()
    {
        Game game(setupOf(Mode::Coop));
        game.fillUntil(13, 0);
        QCOMPARE(game.play(1s, 0, action::UseAbility{Ability::Shield}), Refusal::NotInThisMode);
        QCOMPARE(game.match.viewAt(0, 1s).deadline(), std::nullopt);
        game.fillUntil(0, 4, 3h);
        QCOMPARE(game.ending(), (Outcome{0, EndReason::Solved, 3h}));
        const std::array shares{30, 0, 0, 0, 13, 0};
        for (SeatIndex seat = 0; seat < 6; ++seat) {
            QCOMPARE(game.state(seat).filled, shares[seat]);
            QCOMPARE(game.state(seat).ownEntries.size(), shares[seat]);
        }
    }

    void coopNeedsOneGridWithOneSolution()
    {
        Setup setup = setupOf(Mode::Coop);
        setup.puzzles.push_back(setup.puzzles.front());
        setup.seats.back().puzzle = 1;
        QCOMPARE(findError(setup), SetupError::SeveralGrids);
        QCOMPARE(findError(setupOf(Mode::Coop, gridOf(manySolutionsLine))), SetupError::SeveralSolutions);
    }
};

QTEST_GUILESS_MAIN(TeamsTest)
#include "teams_test.moc"
