#include "app/desktop/learn/lesson_screen.h"
#include "app/desktop/practice/help_panel.h"
#include "app/desktop/practice/hints/message_panel.h"
#include "app/desktop/practice/hints/reasoning_view.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_screen.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "core/sudoku/drill.h"
#include "core/sudoku/guidance.h"
#include "tests/support/game_window.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct LadderWindow : GameWindow
{
    explicit LadderWindow(Technique needed)
        : flow(window.startPractice())
    {
        flow.open("test", PuzzleRecords{{puzzleNeeding(needed, 1), 1, nullptr}});
        QVERIFY(eventually([this] { return flow.game() != nullptr; }));
        run();
    }

    const PracticeGame &game() const { return flow.game()->game(); }
    HintLadder &ladder() const { return flow.game()->ladder(); }
    HelpPanel &panel() const { return *window.currentScreen()->findChild<HelpPanel *>(); }

    /// Takes hints until the second rung shows one that is wanted. Nothing if that solves the puzzle.
    std::optional<CellHint> climbUntil(const std::function<bool(const CellHint &)> &isWanted)
    {
        for (int hints = 0; hints < 200 && !game().isSolved(); ++hints) {
            press(Qt::Key_H);
            press(Qt::Key_H);
            if (!eventually([this] { return ladder().sudokuHint() != nullptr; }))
                break;
            if (isWanted(*ladder().sudokuHint()))
                return *ladder().sudokuHint();
            press(Qt::Key_H);
            press(Qt::Key_H);
        }
        return std::nullopt;
    }

    PracticeFlow &flow;
};

bool hasChain(const CellHint &hint)
{
    return hint.step && !hint.step->chain.empty();
}

bool reliesOnUniqueness(const CellHint &hint)
{
    return hint.step && ruleOf(hint.step->technique).needsUniqueness;
}

} // namespace

class HintLadderTest : public QObject
{
    Q_OBJECT

private slots:
    void oneButtonClimbsAllFourRungs()
    {
        LadderWindow game(Technique::XWing);
        game.click("Hint");
        QVERIFY(game.eventually([&] { return game.ladder().hints() != nullptr; }));
        game.click("More");
        QCOMPARE(game.ladder().rung(), Rung::What);
        game.click("More");
        QCOMPARE(game.ladder().rung(), Rung::Why);
        const Sheet before = game.game().sheet();
        game.click("Do it");
        QVERIFY(game.game().sheet() != before && game.find<QAbstractButton>("Hint"));
        QCOMPARE(game.game().hintsTaken(), 1);
    }

    void theSecondRungNamesTheTechniqueAndOffersItsLesson_data()
    {
        QTest::addColumn<bool>("isFromOptions");
        QTest::newRow("beside the hint") << false;
        QTest::newRow("in the options, where a controller reaches it") << true;
    }

    void theSecondRungNamesTheTechniqueAndOffersItsLesson()
    {
        QFETCH(const bool, isFromOptions);
        LadderWindow game(Technique::XWing);
        QVERIFY(game.climbUntil(
            [](const CellHint &hint) { return hint.step && hint.step->technique == Technique::XWing; }));
        QVERIFY(game.words().contains("X-wing") && !game.words().contains("rules out"));
        const int hintsTaken = game.game().hintsTaken();
        if (isFromOptions)
            game.click("Options…");
        game.click("Lesson");
        QVERIFY(game.eventually([&] { return game.showing<LessonScreen>() != nullptr; }));
        QVERIFY(game.words().contains("X-wing"));
        game.press(Qt::Key_Escape);
        QVERIFY(game.eventually(
            [&] { return game.showing<PracticeScreen>() && game.words().contains("X-wing"); }));
        QVERIFY(game.find<QAbstractButton>("Pause") && game.find<QAbstractButton>("More"));
        QCOMPARE(game.game().hintsTaken(), hintsTaken);
    }

    void theLastRungTakesAWholeStepAsOneMove()
    {
        LadderWindow game(Technique::XyChain);
        const std::optional<CellHint> hint =
            game.climbUntil([](const CellHint &each) { return targetsOf(each).size() > 1; });
        QVERIFY(hint);
        const Sheet before = game.game().sheet();
        game.press(Qt::Key_H);
        game.press(Qt::Key_Return);
        for (const auto [cell, digit] : targetsOf(*hint)) {
            const DigitSet marks = game.game().sheet().cells[cell].centre;
            QVERIFY(!marks.empty() && !marks.contains(digit));
            QVERIFY(std::get<Position>(game.game().position()).proved[cell].contains(digit));
        }
        QVERIFY(game.words().contains("Ruled out: "));
        game.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(game.game().sheet() == before);
    }

    void aChainIsWalkedByKeysMouseAndController()
    {
        LadderWindow game(Technique::XyChain);
        QVERIFY(game.climbUntil(hasChain));
        game.press(Qt::Key_H);
        const QImage whole = game.find<PracticeBoard>("Board")->grab().toImage();
        game.press(Qt::Key_PageDown);
        QCOMPARE(game.ladder().link(), 0);
        QVERIFY(game.find<PracticeBoard>("Board")->grab().toImage() != whole);
        game.click("Next link");
        QCOMPARE(game.ladder().link(), 1);
        QAbstractButton *first = game.panel().messages().body().findChild<QAbstractButton *>();
        QVERIFY(first->text().startsWith("If "));
        QTest::mouseClick(first, Qt::LeftButton);
        QVERIFY(first->isChecked() && game.ladder().link() == 0);
        game.press(Qt::Key_PageUp);
        QVERIFY(!first->isChecked() && !game.ladder().link());
        game.window.currentScreen()->handlePad({PadButton::RightStickDown});
        QCOMPARE(game.ladder().link(), 0);
    }

    void uniquenessHintsCanBeTurnedOff()
    {
        QVERIFY(LadderWindow(Technique::UniqueRectangle).climbUntil(reliesOnUniqueness));
        LadderWindow game(Technique::UniqueRectangle);
        game.press(Qt::Key_O);
        game.click("Hints may rely on one solution");
        game.press(Qt::Key_Escape);
        QVERIFY(!game.climbUntil(reliesOnUniqueness));
        QVERIFY(game.game().isSolved());
    }

    void hintsAloneSolveAPuzzleThatHasNoMarks()
    {
        LadderWindow game(Technique::AlternatingChain);
        QVERIFY(!game.climbUntil([](const CellHint &) { return false; }));
        QVERIFY(game.game().isSolved());
    }
};

QTEST_MAIN(HintLadderTest)
#include "hint_ladder_test.moc"
