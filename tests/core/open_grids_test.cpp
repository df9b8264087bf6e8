#include "core/sudoku/completion.h"
#include "core/sudoku/fill_level.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"
#include "core/sudoku/technique_solver.h"
#include "tests/support/mode_fixtures.h"
#include "tests/support/sanitized.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

class OpenGridsTest : public QObject
{
    Q_OBJECT

private slots:
    void completionAgreesWithTheSolver()
    {
        Random random(1);
        int completable = 0;
        constexpr int rounds = isSanitized ? 200 : 1500;
        for (int round = 0; round < rounds; ++round) {
            Grid grid = scatteredDigits(random.between(8, 36), random);
            if (random.chance(10))
                grid.set(random.pick(CellSet::all()), random.pick(DigitSet::all()));
            const int solutions = solve(grid).count;
            const bool solvable = solutions > 0;
            QVERIFY2(solveSparse(grid, 2).count == solutions, grid.toLine().c_str());
            QVERIFY2(canBeCompleted(grid) == solvable, grid.toLine().c_str());
            completable += solvable ? 1 : 0;
        }
        QVERIFY(completable > rounds / 4 && completable < rounds * 3 / 4);
    }

    void theLowestValidDigitAgreesWithTheSolver()
    {
        Random random(2);
        for (int seed = 0; seed < 10; ++seed) {
            Grid grid = puzzleAt(FillLevel::Ten, seed);
            while (!grid.emptyCells().empty()) {
                const Cell cell = random.pick(grid.emptyCells());
                const Digit lowest = lowestValidDigit(grid, cell);
                for (int value = 1; value <= lowest.value(); ++value) {
                    grid.set(cell, Digit(value));
                    QCOMPARE(solve(grid, 1).count == 1, value == lowest.value());
                }
            }
        }
    }

    void theSolverIsNotLostOnSparseGrids()
    {
        Random random(4);
        for (int round = 0; round < (isSanitized ? 10 : 100); ++round) {
            QCOMPARE(solve(disguised(gridOf(impossibleLine), random)).count, 0);
            const Grid clues = disguised(gridOf(manySolutionsLine), random);
            const Solutions solutions = solve(clues);
            QCOMPARE(solutions.count, 2);
            QVERIFY(solutions.first.emptyCells().empty() && !solutions.first.firstClash());
            for (const Cell cell : clues.filledCells())
                QCOMPARE(solutions.first.at(cell), clues.at(cell));
        }
    }

    void onlyRacesNeedExactlyOneSolution()
    {
        for (const ModeRule &rule : modeRules) {
            const auto errorUnless = [](bool fine, SetupError error) {
                return fine ? std::nullopt : std::optional(error);
            };
            QCOMPARE(findPuzzleError(gridOf(manySolutionsLine), rule.mode),
                     errorUnless(rule.play != Play::Race, SetupError::SeveralSolutions));
            QCOMPARE(findPuzzleError(gridOf(impossibleLine), rule.mode),
                     errorUnless(rule.play == Play::Sudokill, SetupError::NoSolution));
            QCOMPARE(findPuzzleError(gridOf(exampleSolutionLine), rule.mode), SetupError::NothingToFill);
        }
    }

    void fillLevelsHaveTheirCluesAndSolutions()
    {
        for (const auto &[level, clues, solutions] : {std::tuple{FillLevel::Forty, ClueRange{32, 32}, 1},
                                                      {FillLevel::TwentyFive, ClueRange{20, 22}, 1},
                                                      {FillLevel::Ten, ClueRange{8, 8}, 2}}) {
            for (int seed = 0; seed < 8; ++seed) {
                const Grid puzzle = puzzleAt(level, seed);
                QVERIFY(clues.contains(puzzle.filledCells().size()));
                QCOMPARE(solve(puzzle).count, solutions);
                QCOMPARE(fillLevelOf(puzzle), level);
            }
            QCOMPARE(puzzleAt(level, 1), puzzleAt(level, 1));
            QVERIFY(puzzleAt(level, 1) != puzzleAt(level, 2));
        }
        QCOMPARE(fillLevelOf(gridOf(exampleLine)), std::nullopt);
    }

    void aDisguiseIsEquallyHard()
    {
        Random random(3);
        for (int seed = 0; seed < 4 * gradeCount; ++seed) {
            const auto grade = static_cast<Grade>(seed % gradeCount);
            const Grid puzzle = generatePuzzle({grade, {}}, seed).value();
            const Grid other = disguised(puzzle, random);
            QCOMPARE(other.filledCells().size(), puzzle.filledCells().size());
            QCOMPARE(solve(other).count, 1);
            QCOMPARE(solveSparse(other, 2).count, 1);
            QCOMPARE(solveSparse(other, 2).first, solve(other).first);
            QCOMPARE(solveByTechniques(other).grade, grade);
        }
    }

    void inADisguiseNoDigitKeepsItsNameOrPlace()
    {
        for (int seed = 0; seed < 200; ++seed) {
            for (const Digit digit : DigitSet::all()) {
                const Cell cell(digit.index(), digit.index());
                Grid lone;
                lone.set(cell, digit);
                Random random(seed);
                const Grid other = disguised(lone, random);
                const Cell moved = other.filledCells().first();
                QVERIFY(other.at(moved) != digit && moved.row() != cell.row()
                        && moved.column() != cell.column());
            }
        }
    }
};

QTEST_GUILESS_MAIN(OpenGridsTest)
#include "open_grids_test.moc"
