#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/screens/pad_navigation.h"
#include "app/desktop/kit/widgets/board_painting.h"
#include "app/desktop/kit/widgets/notice_bar.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/learn/drill_screen.h"
#include "app/desktop/learn/exercise_board.h"
#include "app/desktop/learn/exercise_wording.h"
#include "app/desktop/learn/learn_flow.h"
#include "app/desktop/learn/lesson_list_screen.h"
#include "app/desktop/learn/lesson_screen.h"
#include "app/desktop/learn/lesson_wording.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_screen.h"
#include "core/learn/needs.h"
#include "core/sudoku/guidance.h"
#include "tests/support/game_window.h"
#include "tests/support/text_probe.h"

#include <QSignalSpy>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// A window whose lessons have fixed positions.
struct LearnWindow : GameWindow
{
    explicit LearnWindow(QSize size = {1280, 800})
        : GameWindow(size)
        , flow(window.startLearning(1))
    {}

    template <typename ScreenType>
    ScreenType &await(Topic topic)
    {
        if (!eventually([&] { return showing<ScreenType>() && showing<ScreenType>()->topic() == topic; }))
            qFatal("%s did not come on show", topic.id().data());
        return *showing<ScreenType>();
    }

    void openDrill(Topic topic)
    {
        flow.showDrill(topic);
        await<DrillScreen>(topic);
    }

    const Attempt &attempt() const { return showing<DrillScreen>()->attempt(); }
    ExerciseBoard &board() const { return *window.currentScreen()->findChild<ExerciseBoard *>(); }
    TopicProgress progressOf(Topic topic) const { return context.learning.progress().of(topic); }

    void play(Candidate move)
    {
        QTest::mouseClick(&board(), Qt::LeftButton, {},
                          board().boardGeometry().rectOf(move.cell).center().toPoint());
        press(static_cast<Qt::Key>(Qt::Key_0 + move.digit.value()));
    }

    void play(DrillAnswer::Kind kind)
    {
        for (const Cell cell : attempt().exercise().grid.emptyCells()) {
            for (const Digit digit : DigitSet::all()) {
                if (judge(attempt().exercise(), {cell, digit}).kind == kind)
                    return play({cell, digit});
            }
        }
        qFatal("The position has no such move");
    }

    void solve() { play(attempt().exercise().answers.back()); }

    void awaitPosition()
    {
        if (!eventually([this] { return !attempt().isSolved(); }))
            qFatal("No new position came");
    }

    void solveAndGoOn()
    {
        solve();
        press(Qt::Key_Return);
        awaitPosition();
    }

    void tap(PadButton button)
    {
        deliverPadEvent({.button = button, .kind = PadEvent::Kind::Pressed});
        deliverPadEvent({.button = button, .kind = PadEvent::Kind::Released});
        run();
    }

    LearnFlow &flow;
};

} // namespace

class LearnScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void theMenuLeadsToTheFirstLesson()
    {
        GameWindow game;
        game.click("Learn");
        QVERIFY(game.words().contains("Start: The rules"));
        game.press(Qt::Key_Return);
        QVERIFY(game.eventually([&] { return game.showing<LessonScreen>() != nullptr; }));
        QVERIFY(game.words().contains("Lesson 1 of 46"));
        game.press(Qt::Key_Escape);
        QVERIFY(game.showing<LessonListScreen>());
        game.press(Qt::Key_Escape);
        QVERIFY(game.showing<MenuScreen>());
    }

    void aPositionOutlastsALookAtItsLesson()
    {
        LearnWindow game;
        game.openDrill(Technique::XWing);
        game.play(DrillAnswer::Kind::StruckTheAnswer);
        const Grid position = game.attempt().exercise().grid;
        game.click("Read the lesson");
        game.await<LessonScreen>(Technique::XWing);
        game.click("Try it");
        QVERIFY(game.await<DrillScreen>(Technique::XWing).attempt().exercise().grid == position);
        game.solve();
        QVERIFY(game.words().contains("This one does not count"));
    }

    void theLessonsLeadFromTheRulesToTheXWing()
    {
        LearnWindow game;
        game.flow.showList();
        for (const Topic topic : topicsInOrder().first(placeOf(Technique::XWing) + 1)) {
            game.press(Qt::Key_Return);
            game.await<LessonScreen>(topic);
            game.press(Qt::Key_Return);
            game.await<DrillScreen>(topic);
            for (int right = 1; right < answersToPass; ++right)
                game.solveAndGoOn();
            QVERIFY(!game.progressOf(topic).isPassed);
            game.solve();
            QVERIFY(game.words().contains("Drill passed!"));
            QVERIFY(game.progressOf(topic).isPassed);
        }
        game.press(Qt::Key_Escape);
        QVERIFY(game.words().contains("Drills passed: 13 of 46"));
        QVERIFY(game.words().contains("Next: Naked quad"));
        QCOMPARE(game.find<Table>("Lessons")->model()->index(12, 2).data(), "Drill passed");
    }

    void aMistakeGetsAReasonAndEndsTheRun()
    {
        LearnWindow game;
        game.openDrill(Technique::XWing);
        game.solveAndGoOn();
        game.play(DrillAnswer::Kind::NothingThere);
        QVERIFY(game.words().contains("Right in a row: 1 of 3"));
        game.play(DrillAnswer::Kind::StruckTheAnswer);
        QVERIFY(game.words().contains("in the solution, so that candidate must stay"));
        QVERIFY(game.words().contains(LessonWording::of(Technique::XWing).task));
        game.play(DrillAnswer::Kind::NotShown);
        QVERIFY(game.words().contains("this technique does not show it"));
        game.solve();
        QVERIFY(game.words().contains("Right in a row: 0 of 3"));
        QCOMPARE(game.progressOf(Technique::XWing).answers, (AnswerCount{1, 1}));
    }

    void theLessonsPositionCanBeShownAtNoCost()
    {
        LearnWindow game;
        game.openDrill(Technique::Pointing);
        game.click("Give me a nudge");
        QVERIFY(game.words().contains("Look only at the candidates for"));
        game.click("Show me");
        game.press(Qt::Key_H);
        QVERIFY(game.words().contains("Now make the move"));
        QVERIFY(!game.progressOf(Technique::Pointing).isLessonDone);
        game.press(Qt::Key_Return);
        QVERIFY(game.attempt().isSolved());
        QVERIFY(game.progressOf(Technique::Pointing).isLessonDone);
        QCOMPARE(game.progressOf(Technique::Pointing).answers, AnswerCount());
    }

    void aPassedDrillGoesOnForEver()
    {
        LearnWindow game;
        game.openDrill(Basic::LastCell);
        game.solveAndGoOn();
        game.solveAndGoOn();
        game.solve();
        const Grid last = game.attempt().exercise().grid;
        game.click("Keep drilling");
        game.awaitPosition();
        QVERIFY(game.attempt().exercise().grid != last);
        QVERIFY(game.words().contains("Right in a row: 0 of 3"));
    }

    void theMouseAloneStrikesACandidate()
    {
        LearnWindow game;
        game.openDrill(Technique::NakedPair);
        const auto clickOn = [&game](Qt::MouseButton button) {
            const auto [cell, digit] = game.attempt().exercise().answers.front();
            QTest::mouseClick(
                &game.board(), button, {},
                jottingRect(game.board().boardGeometry().rectOf(cell), digit).center().toPoint());
            return digit;
        };
        const Digit digit = clickOn(Qt::LeftButton);
        QVERIFY(!game.attempt().lastAnswer());
        game.click(QString::number(digit.value()));
        game.click("Next position");
        game.awaitPosition();
        clickOn(Qt::RightButton);
        QCOMPARE(game.progressOf(Technique::NakedPair).answers, (AnswerCount{2, 0}));
    }

    void aControllerTakesALesson()
    {
        LearnWindow game;
        game.flow.showLesson(Basic::NakedSingle);
        game.await<LessonScreen>(Basic::NakedSingle);
        game.tap(PadButton::A);
        game.await<DrillScreen>(Basic::NakedSingle);
        const int key = game.attempt().exercise().subject->digit.index();
        game.tap(PadButton::A);
        if (key % 3 != 1)
            game.tap(key % 3 == 0 ? PadButton::Left : PadButton::Right);
        if (key / 3 != 1)
            game.tap(key / 3 == 0 ? PadButton::Up : PadButton::Down);
        game.tap(PadButton::A);
        QVERIFY(game.attempt().isSolved());
        game.tap(PadButton::A);
        game.awaitPosition();
        game.tap(PadButton::Y);
        QCOMPARE(game.attempt().revealed(), Reveal::Nudge);
    }

    void theCoachsOfferComesFirst()
    {
        LearnWindow game;
        game.context.learning.finishLesson(Technique::HiddenPair);
        game.context.learning.noticeGame(
            std::array{Need{.topic = Technique::HiddenPair, .moves = 1, .lost = 5min}});
        game.flow.showList();
        QVERIFY(game.words().contains("Drill: Hidden pair"));
        game.press(Qt::Key_Return);
        game.await<DrillScreen>(Technique::HiddenPair);
    }

    void aWholePuzzleOpensInPractice()
    {
        LearnWindow game;
        game.flow.showLesson(Technique::XWing);
        game.await<LessonScreen>(Technique::XWing);
        QSignalSpy chosen(&game.flow, &LearnFlow::puzzleChosen);
        game.click("A puzzle that needs it");
        QVERIFY(game.eventually([&] { return game.showing<PracticeScreen>() != nullptr; }));
        QVERIFY(std::ranges::any_of(guideThrough(chosen.at(0).at(0).value<Grid>()), [](const CellHint &hint) {
            return hint.step && hint.step->technique == Technique::XWing;
        }));
        game.click("Pause");
        game.click("Resume");
        QVERIFY(game.words().contains("X-wing"));
        game.click("Lesson");
        QVERIFY(game.comesToSay("A puzzle that needs it"));
        game.press(Qt::Key_Escape);
        QVERIFY(game.showing<PracticeScreen>() && game.words().contains("X-wing"));
    }

    void aLessonLeadsBackToTheGameThatItInterrupted()
    {
        GameWindow game;
        PracticeFlow &practice = game.window.startPractice();
        practice.openPosition(gridOf(exampleLine), {}, 0ms);
        const PracticeController *before = practice.game();
        game.window.startLearning(1).showLesson(Technique::Kite);
        QVERIFY(game.eventually([&] { return game.showing<LessonScreen>() != nullptr; }));
        game.press(Qt::Key_Escape);
        QVERIFY(game.showing<PracticeScreen>());
        QCOMPARE(practice.game(), before);
    }

    void aLessonsPuzzleKeepsTheGameThatItReplaces()
    {
        GameWindow game;
        game.window.startPractice().openText(exampleLine);
        QVERIFY(game.eventually([&] { return game.showing<PracticeScreen>() != nullptr; }));
        game.window.startLearning(1).showLesson(Technique::XWing);
        QVERIFY(game.comesToSay("A puzzle that needs it"));
        game.click("A puzzle that needs it");
        QVERIFY(game.eventually([&] { return game.showing<PracticeScreen>() != nullptr; }));
        QVERIFY(game.window.findChild<NoticeBar *>()->accessibleName().contains("other puzzle is saved"));
        QVERIFY(std::ranges::any_of(listSaves(game.context.folder).games, [](const SaveSummary &save) {
            return save.header.puzzle == Puzzle(gridOf(exampleLine));
        }));
    }

    void theBoardSaysWhatItOutlinesAndStrikes()
    {
        LearnWindow game;
        game.openDrill(Basic::Links);
        const auto [cell, digit] = *game.attempt().exercise().subject;
        QVERIFY(game.board()
                    .textAt({cell.row(), cell.column()})
                    .endsWith(QString("%1 struck, outlined").arg(digit.value())));
    }

    void everyLessonFitsTheSmallestWindowInEveryLanguage()
    {
        GameWindow game({800, 600});
        const ClipLog log;
        for (const Topic topic : topicsInOrder()) {
            const Exercise example = exampleFor(topic);
            QVERIFY(!LessonWording::of(topic).idea.isEmpty() && !LessonWording::of(topic).task.isEmpty());
            QVERIFY(!ExerciseWording::reasoningFor(example, judge(example, example.answers.front()))
                         .paragraphs.isEmpty());
            for (const Language language : spokenLanguages) {
                applyLanguage(language);
                game.window.open<LessonScreen>(game.context.keys, topic, example);
                game.run();
                game.window.grab();
            }
        }
        applyLanguage(Language::English);
        QCOMPARE(log.texts(), QStringList());
    }
};

QTEST_MAIN(LearnScreensTest)
#include "learn_screens_test.moc"
