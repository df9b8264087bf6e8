#include "tests/support/fixtures.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Millis limit = defaultTimeLimit;
constexpr Cell r1c2(0, 1);
constexpr Cell r9c9(8, 8);

Duel oneCellFromTheEnd()
{
    Duel duel;
    duel.fillUntil(1, red);
    duel.fillUntil(1, blue);
    return duel;
}

} // namespace

class EndingTest : public QObject
{
    Q_OBJECT

private slots:
    void firstToFillWinsWhateverThePoints()
    {
        Duel duel = oneCellFromTheEnd();
        duel.play(1s, blue, action::UseAbility{Ability::Shield});
        QCOMPARE(duel.match.outcomeAt(9s), std::nullopt);
        duel.play(9s, blue, rightMove(r9c9));
        QVERIFY(duel.points(blue) < duel.points(red));
        QCOMPARE(duel.match.finalOutcome(), (Outcome{blue, EndReason::Solved, 9s}));
        QCOMPARE(duel.play(9s, red, rightMove(r9c9)), Refusal::MatchOver);
        QCOMPARE(duel.play(9s, blue, action::Resign{}), Refusal::MatchOver);
    }

    void earlierFinishWinsWithin250Ms()
    {
        Duel duel = oneCellFromTheEnd();
        duel.play(9s, red, rightMove(r9c9));
        Duel tooLate = duel;
        Duel notEarlier = duel;
        QCOMPARE(tooLate.play(9250ms, blue, rightMove(r9c9), 8999ms), Refusal::MatchOver);
        QCOMPARE(notEarlier.play(9100ms, blue, rightMove(r9c9), 9s), Refusal::MatchOver);
        QCOMPARE(duel.play(9249ms, blue, rightMove(r9c9), 8999ms), std::nullopt);
        QCOMPARE(duel.match.finalOutcome(), (Outcome{blue, EndReason::Solved, 8999ms}));
        QCOMPARE(duel.match.settlesAt(), 9250ms);
    }

    void moveMadeBeforeTheLimitCountsFor250Ms()
    {
        Duel duel;
        QCOMPARE(duel.match.outcomeAt(limit - 1ms), std::nullopt);
        QCOMPARE(duel.play(limit, red, rightMove(r1c2)), Refusal::MatchOver);
        QCOMPARE(duel.play(limit + 249ms, blue, rightMove(r1c2), limit - 1ms), std::nullopt);
        QCOMPARE(duel.play(limit + 250ms, blue, rightMove(r9c9), limit - 1ms), Refusal::MatchOver);
        QCOMPARE(duel.match.finalOutcome(), (Outcome{blue, EndReason::Time, limit}));
    }

    void timeOutGoesByPointsBeforeCells()
    {
        Duel duel;
        duel.earn(15, red);
        duel.play(0ms, red, action::UseAbility{Ability::Peek});
        for (const char *name : {"r1c2", "r4c2", "r9c9"})
            duel.play(0ms, blue, rightMove(cellNamed(name)));
        QVERIFY(duel.state(red).filled > duel.state(blue).filled);
        QCOMPARE(duel.match.finalOutcome().winner, blue);
    }

    void thenByCells()
    {
        Duel duel;
        duel.play(0ms, red, rightMove(r1c2));
        duel.play(0ms, blue, wrongMove(r1c2));
        duel.play(2s, blue, rightMove(r1c2));
        duel.play(2s, blue, wrongMove(r9c9));
        duel.play(6s, blue, rightMove(r9c9));
        QCOMPARE(duel.points(red), duel.points(blue));
        QCOMPARE(duel.match.finalOutcome().winner, blue);
    }

    void thenByFewerMistakesOrElseADraw()
    {
        Duel duel;
        QCOMPARE(duel.match.finalOutcome(), (Outcome{std::nullopt, EndReason::Time, limit}));
        duel.play(0ms, red, wrongMove(r1c2));
        QCOMPARE(duel.match.finalOutcome().winner, blue);
    }

    void resigningAndLeavingLoseAtOnce()
    {
        for (const auto &[action, reason] :
             {std::pair<Action, EndReason>{action::Resign{}, EndReason::Resigned},
              {action::Left{}, EndReason::Left}}) {
            Duel duel = oneCellFromTheEnd();
            duel.play(5s, red, action);
            QCOMPARE(duel.play(5s, red, rightMove(r9c9), 4s), Refusal::MatchOver);
            QCOMPARE(duel.match.finalOutcome(), (Outcome{blue, reason, 5s}));
        }
    }

    void voidOverridesAnyEnding()
    {
        Duel duel;
        duel.fillUntil(0, red, 5s);
        duel.play(6s, blue, action::Void{});
        QCOMPARE(duel.match.finalOutcome(), (Outcome{std::nullopt, EndReason::Void, 6s}));
    }

    void setupsAreChecked()
    {
        const auto errorAfter = [](auto change) {
            Setup setup = exampleSetup();
            change(setup);
            return findError(setup);
        };
        QCOMPARE(findError(exampleSetup()), std::nullopt);
        QCOMPARE(errorAfter([](Setup &setup) { setup.seats[1].team = 0; }), SetupError::WrongSeats);
        QCOMPARE(errorAfter([](Setup &setup) { setup.seats.push_back({"Third", 2}); }),
                 SetupError::WrongSeats);
        QCOMPARE(errorAfter([](Setup &setup) { setup.limit = 0ms; }), SetupError::BadTimeLimit);
        QCOMPARE(errorAfter([](Setup &setup) { setup.seats[0].puzzle = 1; }), SetupError::MissingPuzzle);
        QCOMPARE(errorAfter([](Setup &setup) { setup.puzzles[0] = {}; }), SetupError::SeveralSolutions);
        QCOMPARE(errorAfter([](Setup &setup) { setup.puzzles[0].set(r1c2, Digit(8)); }),
                 SetupError::NoSolution);
        QCOMPARE(errorAfter([](Setup &setup) { setup.puzzles[0] = gridOf(exampleSolutionLine); }),
                 SetupError::NothingToFill);
    }
};

QTEST_GUILESS_MAIN(EndingTest)
#include "ending_test.moc"
