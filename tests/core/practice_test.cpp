#include "core/practice/daily.h"
#include "core/practice/practice_game.h"
#include "core/puzzle/random.h"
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
        edit(game.withCleanedMarksBack(
            written(game.sheet(), *game.puzzle().sudoku(), {cellNamed(cell)}, tool, Digit(digit), true)));
    }
    void erase(const char *cell) { edit(game.withCleanedMarksBack(erased(game.sheet(), {cellNamed(cell)}))); }
    void edit(const Sheet &sheet) { game.apply({0ms, practice::Edit::between(game.sheet(), sheet)}); }
    const CellNotes &at(const char *cell) const { return game.sheet().cells[cellNamed(cell)]; }

    PracticeGame game{gridOf(exampleLine)};
};

/// r1c5 is not 7, and r4c5 is.
Solo withMarksFilledIn()
{
    Solo solo{PracticeGame(
        gridOf(".6.4...3.9.7........1.83.....53.4..1..3...6..7..6.24.....14.5........2.4.8...5.9."))};
    solo.edit(solo.game.withMarksFilledIn());
    return solo;
}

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

    void bookmarkOutlastsItsStep()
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
        QCOMPARE(solo.game.bookmarkedSheet()->cells[cellNamed("r1c2")].entry, Digit(5));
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

    void takingADigitBackReturnsTheMarksThatItCleanedAndNoOthers()
    {
        Solo solo = withMarksFilledIn();
        solo.write("r1c7", 7, Tool::Centre);
        solo.write("r8c5", 7, Tool::Corner);
        Sheet before = solo.game.sheet();
        before.margins[Unit(UnitKind::Column, 4).index()] = {Digit(7)};
        solo.edit(before);
        solo.write("r1c5", 7);
        QCOMPARE(solo.at("r4c5").centre, DigitSet{Digit(9)});

        Solo typedOver = solo;
        typedOver.write("r1c5", 2);
        QCOMPARE(typedOver.at("r4c5").centre, (DigitSet{Digit(7), Digit(9)}));
        typedOver.write("r1c5", 2);
        QCOMPARE(typedOver.game.sheet(), before);
        solo.erase("r1c5");
        QCOMPARE(solo.game.sheet(), before);
    }

    void wipedMarksStayWiped()
    {
        Solo solo = withMarksFilledIn();
        solo.write("r1c5", 7);
        solo.erase("r4c5");
        solo.erase("r1c5");
        QVERIFY(solo.at("r4c5").centre.empty());
    }

    /// Whether the marks were filled in before the entries or among them, and in any order of taking back.
    void marksAreAlwaysTheCandidatesOfTheBoard()
    {
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            Solo solo;
            const Grid clues = *solo.game.puzzle().sudoku();
            for (int move = 0; move < 60; ++move) {
                if (move == round)
                    solo.edit(solo.game.withMarksFilledIn());
                const Cell cell = random.pick(clues.emptyCells());
                const DigitSet fitting = Candidates(toGrid(solo.game.board())).in(cell);
                if (solo.game.sheet().cells[cell].entry)
                    solo.erase(cell.name().c_str());
                else if (!fitting.empty())
                    solo.write(cell.name().c_str(), random.pick(fitting).value());
                const Candidates candidates(toGrid(solo.game.board()));
                for (const Cell open : candidates.openCells()) {
                    const DigitSet marks = solo.game.sheet().cells[open].centre;
                    QVERIFY(marks == candidates.in(open) || (marks.empty() && round > 0));
                }
            }
        }
    }

    void marksThatLackTheirAnswerAreFoundAndMended()
    {
        Solo solo = withMarksFilledIn();
        const Sheet sound = solo.game.sheet();
        solo.write("r1c5", 7);
        QVERIFY(solo.game.wrongMarks().empty());
        // As the first release erased it, and so as its saves have it.
        solo.edit(erased(solo.game.sheet(), {cellNamed("r1c5")}));
        QVERIFY(solo.game.wrongMarks().contains(cellNamed("r4c5")));
        QCOMPARE(solo.game.rewind().steps, -2);
        for (const Sheet &mended : {solo.game.repaired(), solo.game.withMarksFilledIn()})
            QCOMPARE(mended.cells[cellNamed("r4c5")], sound.cells[cellNamed("r4c5")]);
    }

    void eachToolErasesItsOwn()
    {
        Solo solo;
        for (const Tool tool : {Tool::Colour, Tool::Centre, Tool::Corner})
            solo.write("r1c2", 5, tool);
        const auto left = [&solo](Tool tool) {
            return erasedWith(tool, solo.game.sheet(), {cellNamed("r1c2")}).cells[cellNamed("r1c2")];
        };
        const DigitSet five{Digit(5)};
        QCOMPARE(left(Tool::Colour), (CellNotes{{}, five, five, {}}));
        QCOMPARE(left(Tool::Centre), (CellNotes{{}, {}, five, Digit(5)}));
        QCOMPARE(left(Tool::Corner), (CellNotes{{}, five, {}, Digit(5)}));
        solo.write("r1c2", 5, Tool::Colour);
        QCOMPARE(left(Tool::Colour), solo.at("r1c2"));
    }
};

QTEST_GUILESS_MAIN(PracticeTest)
#include "practice_test.moc"
