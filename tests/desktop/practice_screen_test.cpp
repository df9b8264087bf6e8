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
    bool says(const QString &text)
    {
        return eventually([&] { return words().contains(text); });
    }

    void type(const char *cell, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(&board(), Qt::LeftButton, {},
                          board().boardGeometry().rectOf(cellNamed(cell)).center().toPoint());
        press(key, modifiers);
    }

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
        QVERIFY(game.says("can be narrowed down"));
        game.press(Qt::Key_H);
        QVERIFY(game.says("Look at r9c3"));
        game.press(Qt::Key_H);
        QVERIFY(game.says("In box 4, the digit 2 can only go in r4c3 and r6c3."));
        game.press(Qt::Key_Return);
        QCOMPARE(game.saved().sheet().cells[cellNamed("r9c3")].centre, DigitSet{Digit(3)});
        game.click("4  Fill it in");
        QVERIFY(game.says("r9c3 is 3"));
    }

    void ladderAloneSolvesAHardPuzzle()
    {
        const Grid clues = generatePuzzle({Grade::Hard, {}}, 2).value();
        PracticeWindow game(clues);
        for (int left = clues.emptyCells().size(); left > 0; --left) {
            game.click("4  Fill it in");
            QVERIFY(game.eventually([&] { return !game.words().contains("Thinking"); }));
        }
        QVERIFY(game.says("Solved in"));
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
        QVERIFY(game.says("Something on the board is wrong") && !game.showsErrorAt("r1c9"));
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
        QVERIFY(game.says("The timer has stopped."));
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
        QVERIFY(
            game.eventually([&] { return game.words().contains("dropped:1: This puzzle has 80 cells"); }));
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
};

QTEST_MAIN(PracticeScreenTest)
#include "practice_screen_test.moc"
