#include "app/desktop/learn/learn_flow.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_screen.h"
#include "tests/support/game_window.h"

#include <QClipboard>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr const char *warning = "Your puzzle cannot be saved";

/// A practice game with one entry, and a file where its folder of saves should be.
struct UnsavedWindow : GameWindow
{
    UnsavedWindow()
    {
        QFile(folder.filePath("saves")).open(QIODevice::WriteOnly);
        PracticeFlow &practice = window.startPractice();
        practice.openPosition(gridOf(exampleLine), {}, 0ms);
        puzzle = practice.game();
        puzzle->write({cellNamed("r1c3")}, Tool::Digit, Digit(4));
        run();
    }

    void openLesson() { window.startLearning(1).showLesson(Technique::XWing); }

    QPointer<PracticeController> puzzle;
};

void goBack(UnsavedWindow &game)
{
    game.click("Back");
}

void paste(UnsavedWindow &game)
{
    QGuiApplication::clipboard()->setText(exampleLine);
    game.press(Qt::Key_V, Qt::ControlModifier);
}

void pasteInOptions(UnsavedWindow &game)
{
    game.click("Options…");
    paste(game);
}

void pasteInALesson(UnsavedWindow &game)
{
    game.openLesson();
    QVERIFY(game.comesToSay("A puzzle that needs it"));
    paste(game);
}

void takeALessonsPuzzle(UnsavedWindow &game)
{
    game.openLesson();
    QVERIFY(game.comesToSay("A puzzle that needs it"));
    game.click("A puzzle that needs it");
}

using Way = std::function<void(UnsavedWindow &)>;

} // namespace

class UnsavedPracticeTest : public QObject
{
    Q_OBJECT

private slots:
    void everyWayOutAsksFirst_data()
    {
        QTest::addColumn<Way>("leave");
        QTest::newRow("back") << Way(goBack);
        QTest::newRow("paste") << Way(paste);
        QTest::newRow("paste in the options") << Way(pasteInOptions);
        QTest::newRow("paste in a lesson") << Way(pasteInALesson);
        QTest::newRow("a lesson's puzzle") << Way(takeALessonsPuzzle);
    }

    void everyWayOutAsksFirst()
    {
        QFETCH(const Way, leave);
        UnsavedWindow game;
        leave(game);
        QVERIFY(game.comesToSay(warning));
        game.press(Qt::Key_Return);
        QVERIFY(game.showing<PracticeScreen>() && !game.words().contains(warning));
        QVERIFY(game.words().contains("Not saved!"));
        QVERIFY(game.puzzle && !game.puzzle->isPaused());
        QCOMPARE(game.puzzle->game().filledCount(), 1);

        leave(game);
        QVERIFY(game.comesToSay(warning));
        game.click("Leave");
        QVERIFY(game.eventually([&] { return game.puzzle.isNull(); }));
    }

    void quittingAsksFirst_data()
    {
        QTest::addColumn<bool>("isInALesson");
        QTest::newRow("on the board") << false;
        QTest::newRow("in a lesson") << true;
    }

    void quittingAsksFirst()
    {
        QFETCH(const bool, isInALesson);
        UnsavedWindow game;
        if (isInALesson) {
            game.openLesson();
            QVERIFY(game.comesToSay("A puzzle that needs it"));
        }
        QVERIFY(!game.window.close());
        QVERIFY(game.words().contains(warning));
        game.click("Quit");
        QVERIFY(!game.window.isVisible());
    }

    void leavingSavesWithoutAQuestionOnceItCan()
    {
        UnsavedWindow game;
        QVERIFY(game.words().contains("Not saved!"));
        QVERIFY(QFile::remove(game.folder.filePath("saves")));
        game.click("Back");
        QVERIFY(!game.showing<PracticeScreen>());
        QCOMPARE(listSaves(game.context.folder).games.at(0).filled, 1);
    }
};

QTEST_MAIN(UnsavedPracticeTest)
#include "unsaved_practice_test.moc"
