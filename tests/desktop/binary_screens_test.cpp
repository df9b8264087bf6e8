#include "app/desktop/kit/screens/progress_card.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/practice/binary/binary_board.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_home_screen.h"
#include "app/desktop/practice/practice_screen.h"
#include "app/desktop/practice/printing.h"
#include "app/files/statistics.h"
#include "app/files/text/text_file.h"
#include "core/binary/generator.h"
#include "core/binary/solver.h"
#include "tests/support/game_window.h"

#include <QThreadPool>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr const char *binairoText = "binairo\n.0..0.\n0..0..\n1..0.1\n.1..0.\n..0...\n1.....\n";
constexpr const char *aquariumText = "aquarium\n4 2 2 4 4 3\n1 b b b b b c\n4 b b c c c c\n1 d b g g a a\n"
                                     "5 d h h g g a\n4 d h e g g a\n4 d e e f f f\n";

struct BinaryWindow : GameWindow
{
    explicit BinaryWindow(const QString &text)
        : flow(window.startPractice())
    {
        flow.openText(text);
        if (!eventually([this] { return showing<PracticeScreen>() != nullptr; }))
            qFatal("The puzzle did not open");
    }

    BinaryBoard &board() const { return *find<BinaryBoard>("Board"); }
    const PracticeGame &game() const { return flow.game()->game(); }
    std::optional<Bit> at(Spot spot) const { return toBits(game().board())[spot]; }
    BitGrid solution() const { return solve(*game().puzzle().binary()).first; }
    QPoint centreOf(Spot spot) const { return board().boardGeometry().rectOf(spot).center().toPoint(); }
    void clickOn(Spot spot, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mouseClick(&board(), button, {}, centreOf(spot));
    }
    void put(Spot spot, Bit value) const
    {
        clickOn(spot, value == Bit::One ? Qt::LeftButton : Qt::RightButton);
    }

    PracticeFlow &flow;
};

} // namespace

class BinaryScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void aClickCyclesAndSparesClues()
    {
        BinaryWindow game(binairoText);
        for (const std::optional<Bit> expected :
             {std::optional(Bit::One), std::optional(Bit::Zero), std::optional<Bit>()}) {
            game.clickOn({0, 0});
            QCOMPARE(game.at({0, 0}), expected);
        }
        game.clickOn({0, 1});
        QCOMPARE(game.at({0, 1}), Bit::Zero);
        QCOMPARE(game.game().filledCount(), 0);
    }

    void aDragPaintsAndIsOneUndo()
    {
        BinaryWindow game(aquariumText);
        QTest::mousePress(&game.board(), Qt::LeftButton, {}, game.centreOf({5, 0}));
        QTest::mouseMove(&game.board(), game.centreOf({5, 3}));
        QTest::mouseRelease(&game.board(), Qt::LeftButton, {}, game.centreOf({5, 3}));
        QCOMPARE(game.game().filledCount(), 4);
        QCOMPARE(game.board().textAt({5, GridPlace::header}), "row 6, total 4, met");
        QCOMPARE(game.board().textAt({5, 2}), "water, tank 7");
        game.clickOn({5, 4});
        QCOMPARE(game.board().textAt({5, GridPlace::header}), "row 6, total 4, too much water");
        game.click("Undo");
        game.click("Undo");
        QCOMPARE(game.game().filledCount(), 0);
    }

    void keysAndControllersWrite()
    {
        BinaryWindow game(binairoText);
        game.press(Qt::Key_Up);
        game.press(Qt::Key_Right);
        game.press(Qt::Key_0);
        game.press(Qt::Key_Right, Qt::ShiftModifier);
        game.press(Qt::Key_Right);
        game.press(Qt::Key_1);
        game.press(Qt::Key_Right);
        game.showing<PracticeScreen>()->handlePad({PadButton::A});
        game.showing<PracticeScreen>()->handlePad({PadButton::Right});
        game.showing<PracticeScreen>()->handlePad({PadButton::X});
        QCOMPARE(formatCells(*game.game().puzzle().binary(), toBits(game.game().board())).right(6), "100110");
        game.press(Qt::Key_Delete);
        QCOMPARE(game.at({5, 5}), std::nullopt);
    }

    void anAquariumIsSolvedByItsWaterAlone()
    {
        BinaryWindow game(aquariumText);
        const BitGrid solution = game.solution();
        for (const Spot spot : spotsWithin(6)) {
            if (solution[spot] == Bit::One)
                game.clickOn(spot);
        }
        QVERIFY(game.comesToSay("Solved in"));
        const Statistics statistics = Statistics::load(game.context.folder);
        QCOMPARE(statistics.of({PuzzleKind::Aquarium, 6, game.flow.game()->grade()}).withoutHints, 1);
        QCOMPARE(statistics.of({PuzzleKind::Binairo, 6, game.flow.game()->grade()}).solved, 0);
    }

    void theLadderExplainsAndReachesTheEnd()
    {
        BinaryWindow game(binairoText);
        game.press(Qt::Key_H);
        QVERIFY(game.comesToSay("These cells can be filled"));
        QCOMPARE(game.board().textAt({0, 3}), "empty, easiest to fill in");
        game.press(Qt::Key_H);
        QVERIFY(game.comesToSay("One of them goes wrong in column 4."));
        game.press(Qt::Key_H);
        QVERIFY(game.comesToSay("The three cells from r1c4 to r3c4 cannot all be 0."));
        game.press(Qt::Key_Return);
        QCOMPARE(game.at({0, 3}), Bit::One);

        for (const PuzzleKind kind : {PuzzleKind::Binairo, PuzzleKind::Aquarium}) {
            BinaryWindow hard(formatPuzzle(*generatePuzzle(BinaryRequest{kind, 8, Grade::Hard}, 3)));
            while (!hard.game().isSolved()) {
                const int filled = hard.game().filledCount();
                for (int rung = 1; rung <= 4; ++rung)
                    hard.press(Qt::Key_H);
                QVERIFY(hard.eventually([&] { return hard.game().filledCount() == filled + 1; }));
            }
            QCOMPARE(Statistics::load(hard.context.folder).of({kind, 8, Grade::Hard}).solved, 1);
        }
    }

    void checkRewindAndRepairWork()
    {
        BinaryWindow game(binairoText);
        const BitGrid solution = game.solution();
        game.put({0, 3}, *solution[Spot(0, 3)]);
        game.put({5, 5}, opposite(*solution[Spot(5, 5)]));
        game.put({3, 3}, *solution[Spot(3, 3)]);
        game.press(Qt::Key_C);
        QVERIFY(game.board().textAt({5, 5}).contains("marked wrong"));
        game.click("Repair");
        QCOMPARE(game.game().filledCount(), 2);
        game.click("Undo");
        game.press(Qt::Key_C);
        game.click("Rewind");
        QCOMPARE(game.game().filledCount(), 1);

        game.flow.game()->setChecking(Checking::Clashes);
        game.put({3, 3}, Bit::Zero);
        QCOMPARE(game.flow.game()->shownErrors(), (SpotSet{{3, 3}}));
    }

    void aGameIsSavedWithItsHistory()
    {
        BinaryWindow game(aquariumText + QString("state\n") + QString("......\n").repeated(5) + "...~~~\n");
        game.put({0, 0}, Bit::Zero);
        const SaveSummary save = listSaves(game.context.folder).games.at(0);
        PracticeGame resumed = readTextFile(save.path).and_then(parseSave)->play();
        QCOMPARE(resumed.puzzle(), game.game().puzzle());
        QCOMPARE(resumed.board(), game.game().board());
        resumed.apply({0ms, practice::Travel{-1}});
        QCOMPARE(resumed.filledCount(), 3);
    }

    void aPuzzleThatCannotBePlayedSaysWhy()
    {
        GameWindow game;
        game.window.startPractice().openText("binairo\n" + QString("......\n").repeated(6));
        QVERIFY(game.comesToSay("more than one solution"));
    }

    void makingALargePuzzleShowsProgressAndCanBeCancelled()
    {
        GameWindow game;
        game.click("Practice");
        game.find<Stepper>("Puzzle")->setFocus();
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left})
            game.press(key);
        // No event is handled until the card is up, so the puzzle cannot arrive first.
        game.find<QAbstractButton>("New puzzle")->click();
        game.clock.advance(1s);
        QCOMPARE(game.context.settings.practiceChoice(),
                 (PuzzleChoice{PuzzleKind::Binairo, 14, Grade::Hard}));
        QVERIFY(game.window.findChild<ProgressCard *>());
        game.find<QAbstractButton>("Cancel")->click();
        qApp->findChild<QThreadPool *>()->waitForDone();
        game.run(1s);
        QVERIFY(game.showing<PracticeHomeScreen>() && !game.window.findChild<ProgressCard *>());

        game.click("New puzzle");
        QVERIFY(game.eventually([&] { return game.showing<PracticeScreen>() != nullptr; }));
        QCOMPARE(game.find<BinaryBoard>("Board")->rowCount(), 14);
    }

    void allKindsPrintTogether()
    {
        int done = 0;
        const auto pdf = printPuzzles({gridOf(exampleLine), parseBinaryPuzzles(binairoText)->front().puzzle,
                                       parseBinaryPuzzles(aquariumText)->front().puzzle},
                                      [&done](int count) { done = count; });
        QCOMPARE(done, 3);
        QVERIFY(pdf && pdf->startsWith("%PDF") && pdf->size() > printPuzzles({gridOf(exampleLine)})->size());
    }

    void moreKeepsTheCursor()
    {
        BinaryWindow game(aquariumText);
        game.clickOn({2, 3});
        game.click("Options…");
        game.press(Qt::Key_Escape);
        QCOMPARE(game.board().cursorSpot(), Spot(2, 3));
    }

    void checkingABroughtPuzzleShowsProgressAndCanBeCancelled()
    {
        GameWindow game;
        // No event is handled until the card is up, so the verdict cannot arrive first.
        game.window.startPractice().open("test", parseBinaryPuzzles(aquariumText).value());
        game.clock.advance(1s);
        QVERIFY(game.window.findChild<ProgressCard *>());
        game.find<QAbstractButton>("Cancel")->click();
        qApp->findChild<QThreadPool *>()->waitForDone();
        game.run(1s);
        QVERIFY(game.showing<PracticeHomeScreen>() && !game.window.findChild<ProgressCard *>());
    }
};

QTEST_MAIN(BinaryScreensTest)
#include "binary_screens_test.moc"
