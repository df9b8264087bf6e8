#include "app/desktop/learn/drill_screen.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/practice/coach/drill_button.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_home_screen.h"
#include "app/desktop/practice/practice_options_screen.h"
#include "app/desktop/practice/practice_screen.h"
#include "tests/support/game_window.h"

#include <QThreadPool>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// It has no single, and pointing is the way on.
constexpr const char *needsPointing =
    "1.4.9..68956.18.34..84.695151.....868..6...1264..8..97781923645495.6.823.6.854179";

void awaitBackgroundWork(GameWindow &game)
{
    for (QThreadPool *pool : qApp->findChildren<QThreadPool *>())
        pool->waitForDone();
    game.run();
}

/// Null unless it is on show.
DrillButton *offerIn(const GameWindow &game)
{
    auto *button = game.window.currentScreen()->findChild<DrillButton *>();
    return button && button->isVisible() ? button : nullptr;
}

std::optional<Topic> drillAfterTakingOffer(GameWindow &game)
{
    game.click(offerIn(game)->text());
    awaitBackgroundWork(game);
    const auto *drill = game.showing<DrillScreen>();
    return drill ? std::optional(drill->topic()) : std::nullopt;
}

struct CoachedWindow : GameWindow
{
    CoachedWindow()
    {
        flow.open("test", PuzzleRecords{{gridOf(needsPointing), 1, nullptr}});
        run();
    }

    /// Plays the first step with a hint, and the rest without.
    void solve()
    {
        PracticeController &game = *flow.game();
        game.askForHint(Rung::Where, {});
        while (!game.game().isSolved()) {
            const Answer answer = findAnswer(game.game().position(), {}).value();
            game.enter(CellSet{answer.spot.toCell()}, answer.value);
        }
        awaitBackgroundWork(*this);
    }

    Millis trouble() const { return context.learning.progress().of(Technique::Pointing).trouble; }

    PracticeFlow &flow = window.startPractice();
};

} // namespace

class CoachScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void aSolvedGameListsItsNeedsAndLeadsToADrill()
    {
        CoachedWindow game;
        QVERIFY(!offerIn(game));
        game.solve();
        QVERIFY2(game.words().contains("The moves needed: Pointing"), qPrintable(game.words()));
        QVERIFY(offerIn(game));
        QCOMPARE(drillAfterTakingOffer(game), Topic(Technique::Pointing));
    }

    void aGameIsNotedOnceThoughItsEndIsUndone()
    {
        CoachedWindow game;
        game.solve();
        QCOMPARE(game.trouble(), troubleWorthADrill);
        game.flow.game()->travel({-1});
        QVERIFY(!offerIn(game) && !game.words().contains("The moves needed"));
        game.flow.game()->travel({1});
        awaitBackgroundWork(game);
        QVERIFY(offerIn(game) && game.words().contains("The moves needed"));
        QCOMPARE(game.trouble(), troubleWorthADrill);
    }

    void aGameThatIsGivenUpCountsToo()
    {
        CoachedWindow game;
        game.flow.game()->askForHint(Rung::Where, {});
        emit game.showing<PracticeScreen>()->optionsRequested();
        emit game.showing<PracticeOptionsScreen>()->abandonRequested();
        awaitBackgroundWork(game);
        QVERIFY(offerIn(game));
        QCOMPARE(drillAfterTakingOffer(game), Topic(Technique::Pointing));
    }

    void homeOffersAPassedDrillOnlyWhenItIsDue()
    {
        GameWindow game;
        for (int answer = 0; answer < answersToPass; ++answer)
            game.context.learning.answerDrill(Technique::XWing, true);
        game.window.startPractice().showHome();
        QVERIFY(!offerIn(game));
        game.clock.sleep(gapsAfterPasses.front() + 1h);
        game.window.startPractice().showHome();
        QVERIFY(offerIn(game));
        QCOMPARE(drillAfterTakingOffer(game), Topic(Technique::XWing));
        game.press(Qt::Key_Escape);
        QVERIFY(game.showing<PracticeHomeScreen>());
    }

    void aStallInADuelIsNotedAndReviewed()
    {
        GameWindow game;
        game.window.startConnecting().playLocally(
            {.settings = {.puzzle = gridOf(exampleLine)}, .companion = Profile{"Blue"}});
        game.run(5s);
        for (const Single &single : findSingles(Candidates(gridOf(exampleLine)))) {
            emit game.showing<MatchScreen>()->acted(rightMove(single.candidate.cell));
            game.run(2s);
        }
        game.run(2min);
        emit game.showing<MatchScreen>()->acted(action::Resign{});
        game.run(5s);
        emit game.showing<ResultScreen>()->reviewRequested();
        awaitBackgroundWork(game);
        QVERIFY2(game.words().contains("The moves needed: ")
                     && game.words().contains("Most time lost: Last cell"),
                 qPrintable(game.words()));
        QVERIFY(offerIn(game));
        QCOMPARE(drillAfterTakingOffer(game), Topic(Basic::LastCell));
    }
};

QTEST_MAIN(CoachScreensTest)
#include "coach_screens_test.moc"
