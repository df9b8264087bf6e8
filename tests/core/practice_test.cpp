#include "core/practice/daily.h"
#include "core/practice/practice_game.h"
#include "core/sudoku/technique_solver.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct Solo
{
    void write(const char *cell, int digit, Tool tool = Tool::Digit)
    {
        edit(written(game.sheet(), *game.puzzle().sudoku(), {cellNamed(cell)}, tool, Digit(digit), true));
    }
    void edit(const Sheet &sheet) { game.apply({0ms, practice::Edit::between(game.sheet(), sheet)}); }
    const CellNotes &at(const char *cell) const { return game.sheet().cells[cellNamed(cell)]; }

    PracticeGame game{gridOf(exampleLine)};
};

} // namespace

class PracticeTest : public QObject
{
    Q_OBJECT

private slots:
    void toolsToggleTogetherAndSpareClues()
    {
        const Grid clues = gridOf(exampleLine);
        const CellSet cells{cellNamed("r1c1"), cellNamed("r1c2"), cellNamed("r1c3")};
        Sheet sheet = written({}, clues, {cellNamed("r1c2")}, Tool::Corner, Digit(5), true);
        sheet = written(sheet, clues, cells, Tool::Corner, Digit(5), true);
        QCOMPARE(sheet.cells[cellNamed("r1c3")].corner, DigitSet{Digit(5)});
        QCOMPARE(sheet.cells[cellNamed("r1c1")], CellNotes());
        QCOMPARE(written(sheet, clues, cells, Tool::Corner, Digit(5), true), Sheet());
        QCOMPARE(written(sheet, clues, cells, Tool::Colour, Digit(2), true).cells[cellNamed("r1c1")].colour,
                 Digit(2));
    }

    void oneUndoRestoresAnEntryWithTheMarksItCleaned()
    {
        Solo solo;
        solo.write("r1c3", 5, Tool::Centre);
        solo.write("r9c2", 5, Tool::Corner);
        const Sheet before = solo.game.sheet();
        solo.write("r1c2", 5);
        QVERIFY(solo.at("r1c3").centre.empty() && solo.at("r9c2").corner.empty());
        solo.game.apply({0ms, practice::Travel{-1}});
        QCOMPARE(solo.game.sheet(), before);
        solo.game.apply({0ms, practice::Travel{99}});
        QCOMPARE(solo.at("r1c2").entry, Digit(5));
    }

    void clashingEntryCleansNothing()
    {
        Solo solo;
        solo.write("r9c2", 9, Tool::Centre);
        solo.write("r1c2", 9);
        QCOMPARE(solo.at("r9c2").centre, DigitSet{Digit(9)});
        QCOMPARE(clashesIn(toGrid(solo.game.board())), (CellSet{cellNamed("r1c2"), cellNamed("r1c7")}));
    }

    void eraseTakesOneLayerAtATime()
    {
        Solo solo;
        for (const Tool tool : {Tool::Colour, Tool::Centre, Tool::Digit})
            solo.write("r1c2", 5, tool);
        solo.edit(erased(solo.game.sheet(), {cellNamed("r1c2")}));
        QCOMPARE(solo.at("r1c2"), (CellNotes{std::nullopt, {Digit(5)}, {}, Digit(5)}));
        solo.edit(erased(solo.game.sheet(), {cellNamed("r1c2")}));
        QCOMPARE(solo.at("r1c2"), CellNotes{.colour = Digit(5)});
    }

    void fillingMarksKeepsThePlayersEliminations()
    {
        Solo solo;
        solo.write("r1c3", 6, Tool::Centre);
        solo.edit(withAllMarks(solo.game.sheet(), *solo.game.puzzle().sudoku()));
        QCOMPARE(solo.at("r1c3").centre, DigitSet{Digit(6)});
        QCOMPARE(solo.at("r1c9").centre, (DigitSet{Digit(3), Digit(6)}));
    }

    void rewindIgnoresSlipsThatWereFixed()
    {
        Solo solo;
        solo.write("r1c2", 7);
        solo.write("r1c2", 5);
        const Sheet sound = solo.game.sheet();
        solo.write("r1c9", 6);
        solo.write("r9c9", 8);
        solo.game.apply({0ms, solo.game.rewind()});
        QCOMPARE(solo.game.sheet(), sound);
    }

    void repairRemovesOnlyWhatRestedOnAWrongEntry()
    {
        // This position has no single, so any that follows a wrong entry rests on it.
        const Solo solo{PracticeGame(
            gridOf("1.4.9..68956.18.34..84.695151.....868..6...1264..8..97781923645495.6.823.6.854179"))};
        const Position start = std::get<Position>(solo.game.position());
        int dependents = 0;
        for (const Cell cell : start.grid.emptyCells()) {
            for (const Digit wrong : Candidates(start.grid).in(cell)-DigitSet{*start.solution.at(cell)}) {
                Solo misled = solo;
                misled.edit(withAllMarks({}, start.grid));
                const Sheet before = misled.game.sheet();
                misled.write(cell.name().c_str(), wrong.value());
                for (const Single &single : findSingles(Candidates(toGrid(misled.game.board())))) {
                    if (start.solution.at(single.candidate.cell) != single.candidate.digit)
                        continue;
                    misled.write(single.candidate.cell.name().c_str(), single.candidate.digit.value());
                    ++dependents;
                }
                QCOMPARE(misled.game.repaired(), before);
            }
        }
        QVERIFY(dependents > 0);
    }

    void repairKeepsWhatStandsOnItsOwn()
    {
        Solo solo;
        solo.write("r1c9", 6);
        solo.write("r1c2", 5);
        QCOMPARE(solo.game.repaired().gridOver(*solo.game.puzzle().sudoku()).filledCells()
                     - solo.game.puzzle().sudoku()->filledCells(),
                 CellSet{cellNamed("r1c2")});
    }

    void bookmarkLastsUntilItsStepIsCutOff()
    {
        Solo solo;
        solo.write("r1c2", 5);
        solo.game.apply({0ms, practice::Bookmark{}});
        solo.write("r1c3", 9);
        solo.write("r1c4", 3);
        QCOMPARE(solo.game.toBookmark()->steps, -2);
        solo.game.apply({0ms, practice::Travel{-3}});
        solo.write("r1c2", 6);
        QVERIFY(!solo.game.toBookmark());
    }

    void historyIsBounded()
    {
        Solo solo;
        solo.write("r1c2", 5);
        for (int step = 0; step < PracticeGame::longestHistory; ++step)
            solo.write("r9c9", 1, Tool::Corner);
        solo.game.apply({0ms, practice::Travel{-2 * PracticeGame::longestHistory}});
        QVERIFY(!solo.game.canUndo());
        QCOMPARE(solo.at("r1c2").entry, Digit(5));
    }

    void dailyPuzzleFollowsTheDate()
    {
        const std::chrono::sys_days saturday = std::chrono::year(2027) / 1 / 2;
        QCOMPARE(solveByTechniques(dailyPuzzle(saturday)).grade, Grade::Hard);
        QCOMPARE(solveByTechniques(dailyPuzzle(saturday + std::chrono::days(2))).grade, Grade::Easy);
        QVERIFY(dailyPuzzle(saturday) != dailyPuzzle(saturday + std::chrono::days(1)));
    }
};

QTEST_GUILESS_MAIN(PracticeTest)
#include "practice_test.moc"
