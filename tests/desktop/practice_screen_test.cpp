#include "app/desktop/practice/collection_screen.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_screen.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "app/desktop/practice/type_in_screen.h"
#include "app/files/statistics.h"
#include "app/files/text/text_file.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"
#include "tests/support/game_window.h"

#include <QClipboard>
#include <QMimeData>
#include <QThreadPool>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr const char *withoutSingles =
    "1.4.9..68956.18.34..84.695151.....868..6...1264..8..97781923645495.6.823.6.854179";

/// r1c5 is not 7, and r4c5 is.
constexpr const char *withATrap =
    ".6.4...3.9.7........1.83.....53.4..1..3...6..7..6.24.....14.5........2.4.8...5.9.";

struct PracticeWindow : GameWindow
{
    explicit PracticeWindow(const Grid &clues = gridOf(exampleLine))
    {
        window.startPractice().open("test", PuzzleRecords{{clues, 1, nullptr}});
        run();
    }

    /// What a program started now would find.
    PracticeGame saved() const
    {
        return parseSave(readTextFile(listSaves(context.folder).games.at(0).path).value())->play();
    }
    PracticeBoard &board() const { return *find<PracticeBoard>("Board"); }

    void type(const char *cell, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&board(), Qt::LeftButton, {},
                          board().boardGeometry().rectOf(cellNamed(cell)).center().toPoint());
        press(key, modifiers);
    }

    void chooseFromMore(const QString &action)
    {
        click("Options…");
        click(action);
    }
    DigitSet marksAt(const char *cell) const { return saved().sheet().cells[cellNamed(cell)].centre; }

    bool showsErrorAt(const char *cell) const
    {
        const QRectF area = board().boardGeometry().rectOf(cellNamed(cell));
        return board()
                   .grab()
                   .toImage()
                   .pixelColor(QPointF(area.left() + area.width() * 0.12, area.center().y()).toPoint())
                   .red()
               > 120;
    }

    void tick(int seconds)
    {
        for (int count = 0; count < seconds; ++count)
            run(1s);
    }
};

} // namespace

class PracticeScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void theToolInHandSaysWhatItIsFor()
    {
        PracticeWindow game;
        const std::map<QString, QString> purposes{{"Centre", "Hints read these marks"},
                                                  {"Corner", "Hints ignore them"},
                                                  {"Colour", "choose a colour"}};
        for (const char *tool : {"Centre", "Corner", "Colour", "Digit"}) {
            game.click(tool);
            for (const auto &[owner, purpose] : purposes)
                QCOMPARE(game.words().contains(purpose), owner == tool);
        }
    }

    void theHintsButtonStaysUnderThePointer()
    {
        PracticeWindow game;
        game.click("Centre");
        game.run();
        const auto middleOf = [&game](const QString &text) {
            const auto *button = game.find<QAbstractButton>(text);
            return button->mapTo(&game.window, button->rect().center());
        };
        const QPoint pointer = middleOf("Hint");
        game.click("Hint");
        QVERIFY(game.comesToSay("These cells can be filled"));
        game.run();
        QCOMPARE(middleOf("More"), pointer);
    }

    void everyKindOfNoteIsSavedAtOnce()
    {
        PracticeWindow game;
        game.type("r1c2", Qt::Key_5, Qt::ControlModifier);
        game.press(Qt::Key_Right, Qt::ShiftModifier);
        game.press(Qt::Key_6);
        game.click("Colour");
        game.click("3");
        game.press(Qt::Key_M);
        game.press(Qt::Key_7);
        const Sheet sheet = game.saved().sheet();
        QCOMPARE(sheet.cells[Cell(0, 1)], (CellNotes{std::nullopt, {Digit(6)}, {Digit(5)}, Digit(3)}));
        QCOMPARE(sheet.cells[Cell(0, 2)], (CellNotes{std::nullopt, {Digit(6)}, {}, Digit(3)}));
        QCOMPARE(sheet.margins[0], DigitSet{Digit(7)});
        game.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(game.saved().sheet().margins[0].empty() && game.saved().canRedo());
    }

    void ladderClimbsToAnEliminationAndFollowsIt()
    {
        PracticeWindow game(gridOf(withoutSingles));
        game.type("r9c3", Qt::Key_H);
        QVERIFY(game.comesToSay("can be narrowed down"));
        // Shades come one by one, and the next rung turns to another cell if this one has none yet.
        QVERIFY(game.eventually([&] { return game.board().textAt({8, 2}).contains("to narrow down"); }));
        game.press(Qt::Key_H);
        QVERIFY(game.comesToSay("Look at r9c3"));
        game.press(Qt::Key_H);
        QVERIFY(game.comesToSay("In box 4, the digit 2 can only go in r4c3 and r6c3."));
        game.press(Qt::Key_Return);
        QCOMPARE(game.saved().sheet().cells[cellNamed("r9c3")].centre, DigitSet{Digit(3)});
        for (int rung = 1; rung <= 4; ++rung)
            game.press(Qt::Key_H);
        QVERIFY(game.comesToSay("r9c3 is 3"));
    }

    void ladderAloneSolvesAHardPuzzle()
    {
        const Grid clues = generatePuzzle({Grade::Hard, {}}, 2).value();
        PracticeWindow game(clues);
        for (int hints = 0; hints < 100 && !game.words().contains("Solved in"); ++hints) {
            for (int rung = 1; rung <= 4; ++rung)
                game.press(Qt::Key_H);
            QVERIFY(game.eventually([&] { return !game.words().contains("Thinking"); }));
        }
        QVERIFY(game.comesToSay("Solved in"));
        QCOMPARE(Statistics::load(game.context.folder).of({PuzzleKind::Sudoku, 9, Grade::Hard}).solved, 1);
        QVERIFY(listSaves(game.context.folder).games.empty());
    }

    void hintForAnEarlierPositionIsNeverShown()
    {
        HintLadder ladder;
        const Grid clues = gridOf(withoutSingles);
        ladder.setPosition(Position{clues, solve(clues).first, {}, {}});
        ladder.climbTo(Rung::Where, {});
        qApp->findChild<QThreadPool *>()->waitForDone();
        ladder.setPosition(Position{gridOf(exampleLine), gridOf(exampleSolutionLine), {}, {}});
        QCoreApplication::processEvents();
        QVERIFY(!ladder.hints());
    }

    void backgroundWorkLeavesThePaintingThreadsFree()
    {
        BackgroundTask task;
        std::optional<bool> usedGlobalPool;
        task.start([&usedGlobalPool](const std::stop_token &, const BackgroundTask::Post &post) {
            post([&usedGlobalPool, used = QThreadPool::globalInstance()->contains(QThread::currentThread())] {
                usedGlobalPool = used;
            });
        });
        QTRY_COMPARE(usedGlobalPool, false);
    }

    void wrongEntryStopsHintsAndOffersCheckThenRepair()
    {
        PracticeWindow game;
        game.type("r1c9", Qt::Key_6);
        game.type("r1c2", Qt::Key_5);
        game.press(Qt::Key_H);
        QVERIFY(game.comesToSay("Something on the board is wrong") && !game.showsErrorAt("r1c9"));
        game.press(Qt::Key_Return);
        QVERIFY(game.showsErrorAt("r1c9") && !game.showsErrorAt("r1c2"));
        game.click("Repair");
        QCOMPARE(toGrid(game.saved().board()).filledCells().size(),
                 gridOf(exampleLine).filledCells().size() + 1);
    }

    void checkingModesShowWhatTheySay()
    {
        for (const auto &[mode, expected] : {std::pair{Checking::OnRequest, "000"},
                                             {Checking::Clashes, "010"},
                                             {Checking::Delayed, "001"},
                                             {Checking::AtOnce, "111"}}) {
            PracticeWindow game;
            game.context.settings.setChecking(mode);
            game.type("r1c9", Qt::Key_6);
            game.type("r9c1", Qt::Key_4);
            QString shown = QString::number(int(game.showsErrorAt("r1c9")))
                            + QString::number(int(game.showsErrorAt("r9c1")));
            game.tick(3);
            QCOMPARE(shown + QString::number(int(game.showsErrorAt("r1c9"))), expected);
        }
    }

    void timerStopsForPauseAndSleep()
    {
        PracticeWindow game;
        game.tick(5);
        game.press(Qt::Key_P);
        game.tick(60);
        game.type("r1c2", Qt::Key_5);
        game.press(Qt::Key_P);
        game.clock.sleep(8h);
        game.tick(2);
        game.type("r1c3", Qt::Key_6);
        QCOMPARE(game.saved().elapsed(), 7s);
        QVERIFY(!toGrid(game.saved().board()).isFilled(Cell(0, 1)));

        game.window.showMinimized();
        game.run();
        game.window.showNormal();
        QVERIFY(game.comesToSay("The timer has stopped."));
    }

    void pastedCollectionOpensAsAList()
    {
        GameWindow game;
        QGuiApplication::clipboard()->setText(QString("Two puzzles\r\n") + exampleLine + "\r\n"
                                              + withoutSingles);
        game.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(game.eventually([&] { return game.showing<CollectionScreen>() != nullptr; }));
        game.press(Qt::Key_Down);
        game.press(Qt::Key_Return);
        QVERIFY(game.words().contains("Medium · 0:00"));
    }

    void droppedFileOpensOrSaysWhyNot()
    {
        GameWindow game;
        const auto drop = [&game](const QByteArray &content) {
            QMimeData dropped;
            dropped.setUrls({QUrl::fromLocalFile(game.folder.filePath("dropped"))});
            QVERIFY(saveFile(game.folder.filePath("dropped"), content));
            QDragEnterEvent enter({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
            QDropEvent event({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&game.window, &enter);
            QCoreApplication::sendEvent(&game.window, &event);
        };
        drop(QByteArray(exampleLine).chopped(1));
        QVERIFY(game.comesToSay("dropped:1: This puzzle has 80 cells"));
        drop(exampleLine);
        QVERIFY(game.eventually([&] { return game.showing<PracticeScreen>() != nullptr; }));
    }

    void unplayablePuzzleIsExplainedAndCanBeCorrected()
    {
        PracticeWindow game(
            gridOf("..65.84..52...1....78.....1..4.1..8.9..823..5.5..9.6..13....25........74..52.63.."));
        QVERIFY(game.showing<TypeInScreen>() && game.words().contains("has no solution"));
        QTest::keyClicks(&game.board(), exampleLine);
        QVERIFY(game.words().contains("exactly one solution"));
        game.press(Qt::Key_Return);
        QCOMPARE(*game.saved().puzzle().sudoku(), gridOf(exampleLine));
    }

    void aMistypedClueIsPointedAt()
    {
        std::string line = withATrap;
        line[3] = '7';
        PracticeWindow game(gridOf(line));
        QVERIFY(game.words().contains("Should r1c4 be 4?"));
    }

    void erasingOrTypingOverADigitBringsItsMarksBack()
    {
        PracticeWindow game(gridOf(withATrap));
        game.chooseFromMore("Fill in all marks");
        for (const Qt::Key key : {Qt::Key_Backspace, Qt::Key_2}) {
            game.type("r1c5", Qt::Key_7);
            QCOMPARE(game.marksAt("r4c5"), DigitSet{Digit(9)});
            game.press(key);
            QCOMPARE(game.marksAt("r4c5"), (DigitSet{Digit(7), Digit(9)}));
        }
    }

    void marksThatLackTheirAnswerAreToldOfAndMended()
    {
        PracticeWindow game(gridOf(withATrap));
        game.chooseFromMore("Fill in all marks");
        game.chooseFromMore("Fill in all marks");
        QVERIFY(game.comesToSay("Every empty cell has its marks."));
        for (const QString mend : {"Rewind", "Repair"}) {
            game.type("r4c5", Qt::Key_7, Qt::ShiftModifier);
            game.press(Qt::Key_H);
            QVERIFY(game.comesToSay("Careful: the centre marks"));
            game.press(Qt::Key_Return);
            QVERIFY(game.comesToSay("leave out the answer in r4c5."));
            game.click(mend);
            QVERIFY(game.comesToSay("Marks changed: r4c5."));
            QCOMPARE(game.marksAt("r4c5"), (DigitSet{Digit(7), Digit(9)}));
        }
        game.type("r1c5", Qt::Key_7);
        game.chooseFromMore("Repair");
        QVERIFY(game.comesToSay("Entries removed: r1c5."));
        game.chooseFromMore("Rewind");
        QVERIFY(game.comesToSay("Nothing changed"));
    }

    void moreKeepsTheCursorTheSelectionAndTheTool()
    {
        PracticeWindow game;
        game.type("r1c2", Qt::Key_5, Qt::ShiftModifier);
        game.press(Qt::Key_Right, Qt::ShiftModifier);
        game.click("Colour");
        game.click("Options…");
        game.press(Qt::Key_Escape);
        QCOMPARE(game.board().cursorCell(), cellNamed("r1c3"));
        game.press(Qt::Key_3);
        QCOMPARE(game.saved().sheet().cells[cellNamed("r1c2")].colour, Digit(3));
        game.press(Qt::Key_Backspace);
        QCOMPARE(game.saved().sheet().cells[cellNamed("r1c2")], (CellNotes{.centre = {Digit(5)}}));
    }

    void theCursorGoesToTheCellThatAHintLights()
    {
        Grid clues = gridOf(exampleSolutionLine);
        clues.clear(cellNamed("r5c6"));
        PracticeWindow game(clues);
        game.click("Hint");
        game.click("More");
        QVERIFY(game.comesToSay("It is the last empty cell of"));
        QCOMPARE(game.board().cursorCell(), cellNamed("r5c6"));
    }

    void theBookmarkOutlastsAnUndoAndAMove()
    {
        PracticeWindow game;
        game.type("r1c2", Qt::Key_5);
        const Sheet marked = game.saved().sheet();
        game.chooseFromMore("Set the bookmark here");
        game.click("Undo");
        game.type("r1c3", Qt::Key_6);
        QVERIFY(game.comesToSay("Bookmark set"));
        game.chooseFromMore("Return to the bookmark");
        QCOMPARE(game.saved().sheet(), marked);
    }

    void aSolveCanBeUndoneAndCountsOnce()
    {
        Grid clues = gridOf(exampleSolutionLine);
        clues.clear(cellNamed("r1c1"));
        PracticeWindow game(clues);
        game.tick(2);
        game.type("r1c1", Qt::Key_8);
        game.tick(5);
        game.click("Undo");
        QVERIFY(game.saved().filledCount() == 0 && game.saved().canRedo());
        game.tick(4);
        game.click("Redo");
        QVERIFY(game.comesToSay("Solved in 0:06"));
        game.click("Done");
        game.run();
        const std::vector<Solve> solves = Statistics::load(game.context.folder).solves;
        QVERIFY(solves.size() == 1 && solves.front().time == 2s);
        QVERIFY(listSaves(game.context.folder).games.empty());
    }
};

QTEST_MAIN(PracticeScreenTest)
#include "practice_screen_test.moc"
