#include "core/aquarium/balance_check.h"
#include "core/aquarium/tanks.h"
#include "core/binary/generator.h"
#include "core/binary/grading.h"
#include "core/binary/model.h"
#include "core/binary/slips.h"
#include "core/binary/solver.h"
#include "core/deduction/proof.h"
#include "tests/support/binary_fixtures.h"
#include "tests/support/filled_tanks.h"

#include <QTest>

#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

std::vector<Slip> slipsIn(const BinaryPuzzle &puzzle)
{
    Budget budget(stepsForSlips);
    return findSlips(budget, puzzle);
}

} // namespace

class BinaryBoundsTest : public QObject
{
    Q_OBJECT

private slots:
    void aPartIsPaidByItsWhole()
    {
        std::vector<double> progress;
        std::stop_source stop;
        Budget whole(100, stop.get_token(), [&](double share) { progress.push_back(share); });
        Budget part = whole.part(60);
        QVERIFY(part.spend(50) && !part.spend(25) && !whole.isSpent());
        QCOMPARE(whole.part(60).left(), 25);
        QCOMPARE(progress, (std::vector{0.5, 0.75}));
        stop.request_stop();
        QVERIFY(whole.isSpent() && whole.part(1).isSpent());
    }

    void aSearchThatRunsOutSaysSo()
    {
        Budget small(100);
        QVERIFY(solveWithin(small, Binairo{14}).gaveUp);
        Budget enough(stepsForSolving);
        const BinarySolutions solutions = solveWithin(enough, Binairo{14});
        QVERIFY(!solutions.gaveUp && solutions.count == 2 && solutions.first != solutions.second);
        QVERIFY(clashesIn(Binairo{14}, solutions.second).empty());
    }

    /// Each line can be met, and so can all the totals if tanks are ignored.
    void totalsThatOnlyFailTogetherAreRefusedInFewSteps()
    {
        Random random(3);
        for (int round = 0; round < 10; ++round) {
            Aquarium puzzle = filled(15, bricks(), random).puzzle;
            // A brick adds as much to the odd columns as to the even ones.
            ++puzzle.totals[1][5];
            --puzzle.totals[1][8];
            Budget budget(stepsForSolving / 20);
            const BinarySolutions solutions = solveWithin(budget, puzzle);
            QVERIFY(solutions.count == 0 && !solutions.gaveUp);
        }
    }

    void theBalanceCheckNeverRefusesABoardThatCanBeCompleted()
    {
        Random random(4);
        for (int round = 0; round < 100; ++round) {
            auto [puzzle, board] = filled(12, randomTanks(12, 20 + round / 2, random), random);
            for (const Spot spot : spotsWithin(12)) {
                if (random.chance(100 - round % 50))
                    board[spot].reset();
            }
            Budget budget;
            QVERIFY(BalanceCheck(puzzle)(LineBoard(12, board), budget));
        }
    }

    void theSlipThatWasMadeIsAmongThoseFound()
    {
        std::set<int> counts;
        const auto binairo =
            std::get<Binairo>(generatePuzzle({PuzzleKind::Binairo, 8, Grade::Easy}, 1).value());
        for (const Spot spot : spotsWithin(8)) {
            Binairo mistyped = binairo;
            mistyped.clues[spot] = opposite(binairo.clues[spot].value_or(Bit::Zero));
            const int count = binairo.clues[spot] ? solve(mistyped).count : 1;
            if (count == 1)
                continue;
            Budget budget;
            QCOMPARE(
                std::ranges::count(count == 0 ? slipsIn(mistyped) : findSlipsLeavingOne(budget, mistyped),
                                   Slip{Slip::Kind::WrongClue, spot}),
                1);
            counts.insert(count);
        }
        QCOMPARE(counts.size(), 2U);

        Aquarium swapped = smallAquarium();
        std::swap(swapped.totals[1][2], swapped.totals[1][3]);
        QVERIFY(slipsIn(swapped).at(0)
                == (Slip{.kind = Slip::Kind::SwappedTotals, .line = {Line::Kind::Column, 2}}));
        Aquarium moved = smallAquarium();
        moved.tanks[{1, 1}] = moved.tanks[{1, 2}];
        QCOMPARE(std::ranges::count(slipsIn(moved), Slip{Slip::Kind::WrongTank, {1, 1}, {1, 0}}), 1);
        QCOMPARE(impossibleLinesOf(moved).size(), 1U);
    }

    void withNoStepsLeftAHintIsStillTrue()
    {
        const BinaryPuzzle puzzle = generatePuzzle({PuzzleKind::Aquarium, 6, Grade::Hard}, 1).value();
        const BitGrid solution = solve(puzzle).first;
        for (BitGrid board; board != solution;) {
            const BinaryModel model(puzzle, board, solution);
            Budget none(0);
            const deduction::Deduction step =
                deduction::findEasiest(model.problem(), {.budget = &none}).at(0);
            QVERIFY(deduction::refutes(model.problem(), step.ruledOut, step.proof));
            board[spotOf(step.ruledOut)] = opposite(bitOf(step.ruledOut));
        }
    }

    void aPuzzleThatNeedsEndlessCasesIsGraded()
    {
        Random random(572);
        const Aquarium puzzle = filled(15, randomTanks(15, 55, random), random).puzzle;
        QCOMPARE(solve(puzzle).count, 1);
        const BinaryGrading grading = gradePuzzle(puzzle);
        QCOMPARE(grading.grade, Grade::Hard);
        QVERIFY(std::ranges::max(grading.complexSteps) > 200);
    }

    void gradingReportsProgressAndCanBeStopped()
    {
        std::vector<double> progress;
        QVERIFY(gradePuzzle(smallBinairo(), {}, [&](double share) { progress.push_back(share); }));
        QVERIFY(progress.size() > 1 && std::ranges::is_sorted(progress) && progress.back() == 1);
        std::stop_source stop;
        QVERIFY(!gradePuzzle(smallBinairo(), stop.get_token(), [&](double) { stop.request_stop(); }));
        QVERIFY(
            !gradeOf(generatePuzzle({PuzzleKind::Aquarium, 6, Grade::Hard}, 1).value(), stop.get_token()));
    }
};

QTEST_GUILESS_MAIN(BinaryBoundsTest)
#include "binary_bounds_test.moc"
