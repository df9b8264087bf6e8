#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/screens/pad_navigation.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_screen.h"
#include "app/desktop/practice/sudoku/mark_painting.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "app/files/text/text_file.h"
#include "tests/support/game_window.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Two marks of the example, in r1c2 and r8c2.
constexpr Candidate five{Cell(0, 1), Digit(5)};
constexpr Candidate otherFive{Cell(7, 1), Digit(5)};

/// The example, with all its marks filled in.
struct MarkedWindow : GameWindow
{
    explicit MarkedWindow(QSize size = {1280, 800}, Language language = Language::English)
        : GameWindow(size)
    {
        context.settings.setLanguage(language);
        context.settings.setStartWithMarks(true);
        window.startPractice().open("test", PuzzleRecords{{gridOf(exampleLine), 1, nullptr}});
        run();
    }

    /// What a program started now would find.
    Sheet saved() const
    {
        return parseSave(readTextFile(listSaves(context.folder).games.at(0).path).value())->play().sheet();
    }
    PracticeBoard &board() const { return *window.currentScreen()->findChild<PracticeBoard *>(); }
    QString said(Cell cell) const { return board().textAt({cell.row(), cell.column()}); }

    QRectF rectOf(Candidate mark) const
    {
        return markRect(board().boardGeometry().rectOf(mark.cell), saved().cells[mark.cell], mark.digit);
    }
    QPoint placeOf(Candidate mark) const { return rectOf(mark).center().toPoint(); }
    QPoint placeOf(const char *cell) const
    {
        return board().boardGeometry().rectOf(cellNamed(cell)).center().toPoint();
    }
    void clickAt(QPoint place, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mouseClick(&board(), button, {}, place);
    }

    /// Beside the mark's digit.
    QColor groundOf(Candidate mark) const
    {
        const QRectF area = rectOf(mark);
        return board().grab().toImage().pixelColor(
            QPointF(area.left() + area.width() * 0.13, area.center().y()).toPoint());
    }

    void pressAll(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys)
            press(key);
    }

    void pad(PadButton button, PadEvent::Kind kind = PadEvent::Kind::Pressed) const
    {
        window.currentScreen()->handlePad({button, kind});
    }
    void tap(PadButton button) const
    {
        pad(button);
        pad(button, PadEvent::Kind::Released);
    }
    /// The first tap opens the keypad, on its 5.
    void pointAtFive(PadButton button) const
    {
        tap(button);
        tap(button);
    }
};

} // namespace

class PracticeBoardTest : public QObject
{
    Q_OBJECT

private slots:
    void theBoardTakesTheWindowsHeight()
    {
        for (const QSize size : {QSize(1366, 768), QSize(1920, 1080)}) {
            const MarkedWindow game(size);
            QVERIFY(game.board().height() > size.height() * 0.97);
            QVERIFY(game.board().boardGeometry().frame().height() > size.height() * 0.85);
        }
        const MarkedWindow mirrored({800, 600}, Language::Arabic);
        QVERIFY(mirrored.board().width() > 480 && mirrored.board().geometry().right() > 790);
    }

    void aDigitLightsItsMarks()
    {
        MarkedWindow game;
        QVERIFY(game.groundOf(five) != theme().cursor);
        game.clickAt(game.placeOf("r2c4"));
        QCOMPARE(game.groundOf(five), theme().cursor);

        const Sheet before = game.saved();
        game.clickAt(game.placeOf("r1c3"));
        game.pressAll({Qt::Key_I, Qt::Key_5, Qt::Key_I, Qt::Key_Left, Qt::Key_Left});
        QCOMPARE(game.groundOf(otherFive), theme().cursor);
        QVERIFY(game.said(five.cell).contains("5 lit"));
        game.pressAll({Qt::Key_O, Qt::Key_Escape});
        QCOMPARE(game.groundOf(otherFive), theme().cursor);
        game.press(Qt::Key_Escape);
        QVERIFY(game.groundOf(otherFive) != theme().cursor);
        game.pressAll({Qt::Key_I, Qt::Key_5});
        QCOMPARE(game.groundOf(otherFive), theme().cursor);
        game.press(Qt::Key_5);
        QVERIFY(game.groundOf(otherFive) != theme().cursor);
        QCOMPARE(game.saved(), before);
    }

    void pairsAreLitUntilTurnedOff()
    {
        MarkedWindow game;
        const QImage unlit = game.board().grab().toImage();
        game.press(Qt::Key_Y);
        const Sheet sheet = game.saved();
        for (const Cell cell : CellSet::all())
            QCOMPARE(game.said(cell).contains("lit as a pair"), sheet.cells[cell].centre.size() == 2);
        QVERIFY(game.board().grab().toImage() != unlit && Settings(game.context.folder).lightPairs());
        game.click("Pairs");
        QCOMPARE(game.board().grab().toImage(), unlit);
    }

    void marksAreTintedSavedAndUndone()
    {
        MarkedWindow game;
        game.click("Tint");
        game.clickAt(game.placeOf(five));
        QCOMPARE(game.groundOf(five), theme().tiers[0]);
        game.press(Qt::Key_5);
        game.clickAt(game.placeOf(otherFive), Qt::RightButton);
        QCOMPARE(game.saved().drawing.tintOf(five), Tint::Blue);
        QVERIFY(game.said(otherFive.cell).contains("5 tinted red"));

        game.press(Qt::Key_1);
        QVERIFY(game.words().contains("There is no mark 1 here"));
        game.press(Qt::Key_A, Qt::ControlModifier);
        game.press(Qt::Key_Backspace);
        QCOMPARE(game.saved(), withAllMarks({}, gridOf(exampleLine)));
        game.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(game.saved().drawing.tints().size(), 2U);
    }

    void linksAreDrawnWithTheMouse()
    {
        MarkedWindow game;
        game.click("Link");
        game.clickAt(game.placeOf(five));
        QVERIFY(game.said(five.cell).contains("a link starts at 5"));
        game.clickAt(game.placeOf(otherFive));
        QVERIFY(game.said(five.cell).contains("5 strongly linked to 5 in r8c2"));

        QTest::mousePress(&game.board(), Qt::LeftButton, {}, game.placeOf(otherFive));
        QTest::mouseRelease(&game.board(), Qt::LeftButton, {}, game.placeOf(five));
        QVERIFY(game.said(otherFive.cell).contains("5 weakly linked to 5 in r1c2"));
        game.click("Undo");
        QCOMPARE(game.saved().drawing.linkBetween(five, otherFive), LinkKind::Strong);
    }

    void linksAreDrawnWithKeys()
    {
        MarkedWindow game;
        game.pressAll(
            {Qt::Key_N, Qt::Key_Right, Qt::Key_5, Qt::Key_Escape, Qt::Key_5, Qt::Key_Up, Qt::Key_Up});
        game.press(Qt::Key_5, Qt::ShiftModifier);
        QCOMPARE(game.saved().drawing.linkBetween(five, otherFive), LinkKind::Weak);
        game.pressAll({Qt::Key_N, Qt::Key_7});
        QCOMPARE(game.saved().cells[otherFive.cell].entry, Digit(7));
        QVERIFY(!game.said(five.cell).contains("linked"));
    }

    void aControllerTintsAndLinks()
    {
        const MarkedWindow game;
        game.pad(PadButton::Right);
        for (int tool = 0; tool < 4; ++tool)
            game.pad(PadButton::LeftTrigger);
        game.pointAtFive(PadButton::A);
        game.pad(PadButton::LeftTrigger);
        game.pointAtFive(PadButton::A);
        game.pad(PadButton::Up);
        game.pad(PadButton::Up);
        game.pointAtFive(PadButton::X);
        QCOMPARE(game.saved().drawing.tintOf(five), Tint::Green);
        QCOMPARE(game.saved().drawing.linkBetween(five, otherFive), LinkKind::Weak);
    }

    void aNewcomersTapOpensTheKeypadAndPlacesNothing()
    {
        const MarkedWindow game;
        game.pad(PadButton::Right);
        game.tap(PadButton::A);
        QVERIFY(game.said(Cell(0, 1)).startsWith("empty"));
        for (const PadButton button : {PadButton::Up, PadButton::Up, PadButton::Right, PadButton::A})
            game.tap(button);
        QCOMPARE(game.saved().cells[Cell(0, 1)].entry, Digit(3));

        for (const PadButton button : {PadButton::X, PadButton::Left, PadButton::A})
            game.tap(button);
        QCOMPARE(game.saved().cells[Cell(0, 1)].entry, Digit(3));

        game.window.currentScreen()->handlePad({PadButton::A, PadEvent::Kind::Pressed, {-1, 1}});
        game.pad(PadButton::A, PadEvent::Kind::Released);
        QCOMPARE(game.saved().cells[Cell(0, 1)].entry, Digit(7));
        game.tap(PadButton::A);
        QCOMPARE(game.saved().cells[Cell(0, 1)].entry, Digit(5));
    }

    void aControllerReachesTheButtonsBesideASolvedBoard()
    {
        GameWindow game;
        Grid clues = gridOf(exampleSolutionLine);
        clues.clear(Cell(0, 0));
        game.window.startPractice().open("test", PuzzleRecords{{clues, 1, nullptr}});
        game.run();
        game.press(Qt::Key_8);
        for (const auto &[button, reached] :
             {std::pair{PadButton::Down, "Another puzzle"}, {PadButton::Right, "Done"}}) {
            deliverPadEvent({button});
            QCOMPARE(game.window.focusWidget(), game.find<QAbstractButton>(reached));
        }
    }

    void aPausedBoardTellsNothing()
    {
        MarkedWindow game;
        game.pressAll({Qt::Key_N, Qt::Key_P, Qt::Key_Equal, Qt::Key_Right, Qt::Key_5, Qt::Key_1});
        QVERIFY(!game.words().contains("other end") && !game.words().contains("no mark"));
    }

    void digitFirstWritesWhereOneClicks()
    {
        MarkedWindow game;
        const Sheet before = game.saved();
        game.click("Options…");
        game.click("Choose the digit first, then cells");
        game.pressAll({Qt::Key_Escape, Qt::Key_Right});
        game.click("5");
        QCOMPARE(game.saved(), before);
        game.clickAt(game.placeOf("r8c1"), Qt::RightButton);
        QCOMPARE(game.saved().cells[cellNamed("r8c1")].centre,
                 before.cells[cellNamed("r8c1")].centre - DigitSet{Digit(5)});
        game.clickAt(game.placeOf("r1c2"));
        game.pressAll({Qt::Key_6, Qt::Key_Right, Qt::Key_Return, Qt::Key_G, Qt::Key_Right, Qt::Key_7});
        QCOMPARE(game.saved().gridOver(gridOf(exampleLine)).toLine().substr(0, 4), "8567");
    }

    void likeCellsAndAllCellsAreSelected()
    {
        MarkedWindow game;
        QTest::mouseDClick(&game.board(), Qt::LeftButton, {}, game.placeOf("r1c1"));
        QCOMPARE(game.board().selection().size(), 5);
        QVERIFY(game.board().selection().contains(cellNamed("r3c5")));
        QTest::mouseDClick(&game.board(), Qt::LeftButton, {}, game.placeOf(five));
        QCOMPARE(game.board().selection(), game.saved().cellsMarked(five.digit));
        game.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(game.board().selection(), CellSet::all());

        Bindings bindings;
        bindings.bind({Control::SelectAlike, Slot::Kind::Main}, *chordFromId("J"));
        game.context.keys.setBindings(bindings);
        game.pressAll({Qt::Key_Left, Qt::Key_J});
        QCOMPARE(game.board().selection().size(), 5);
    }

    void theTitleScreenContinuesTheLastGame()
    {
        QVERIFY(!GameWindow().words().contains("Continue"));
        MarkedWindow game;
        game.pressAll({Qt::Key_Right, Qt::Key_5});
        game.window.showMenu();
        game.run();
        game.pressAll({Qt::Key_Up, Qt::Key_Return});
        QVERIFY(game.showing<PracticeScreen>() && game.said(five.cell).startsWith("entry 5"));
    }

    void aDamagedLastGameIsNamed()
    {
        GameWindow game;
        QVERIFY(saveFile(game.context.folder.pathOf("saves/torn.jsonl"), "{\"format\":"));
        game.window.showMenu();
        game.click("Continue your last puzzle");
        QVERIFY(game.words().contains("torn.jsonl") && game.words().contains("set aside"));
    }
};

QTEST_MAIN(PracticeBoardTest)
#include "practice_board_test.moc"
