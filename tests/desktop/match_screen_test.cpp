#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/panels/player_header.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/replays/playback_screen.h"
#include "net/client/bot_driver.h"
#include "tests/support/game_window.h"

#include <QScreen>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Cell r1c2(0, 1);

QImage pictureOf(const DuelWindow &duel, const QString &player)
{
    return duel.find<DuelBoard>(player + "'s board")->grab().toImage();
}

QString noticeOf(const DuelWindow &duel)
{
    return duel.window.currentScreen()->findChild<PlayerHeader *>()->face().notice;
}

/// Clicks where the cell is on a board that has not been turned.
void clickPlaceOf(DuelWindow &duel, Cell cell)
{
    auto *board = duel.find<DuelBoard>("Red's board");
    QTest::mouseClick(board, Qt::LeftButton, {},
                      BoardGeometry(board->boardGeometry().frame()).rectOf(cell).center().toPoint());
}

} // namespace

class MatchScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void playsByKeyboard()
    {
        DuelWindow duel;
        duel.press(Qt::Key_Right);
        duel.press(Qt::Key_5);
        duel.press(Qt::Key_D);
        duel.press(Qt::Key_6, Qt::ShiftModifier);
        QCOMPARE(duel.own().cells[r1c2].digit, Digit(5));
        QCOMPARE(duel.own().cells[Cell(0, 2)].jottings, DigitSet{Digit(6)});
    }

    void repaintingOnlyWhatMovesLeavesNothingBehind()
    {
        constexpr Millis frame = 16ms;
        DuelWindow duel({Ability::Redact, Ability::Hint, Ability::Lock},
                        {Ability::Rotate, Ability::Double, Ability::Lock}, {800, 600});
        duel.run(frame - duel.clock.now() % frame);
        const BotDriver own(*duel.client, {400ms, 5, 30}, 1);
        const BotDriver rival(*duel.rival, {400ms, 5, 30}, 2);
        int compared = 0;
        for (; !duel.client->view().outcome && compared < 400; ++compared) {
            for (int step = 0; step < 5; ++step)
                duel.run(frame);
            const QImage shown = duel.window.screen()->grabWindow(duel.window.winId()).toImage();
            const QImage fresh = duel.window.grab().toImage();
            QVERIFY2(shown.convertToFormat(QImage::Format_RGB32)
                         == fresh.convertToFormat(QImage::Format_RGB32),
                     qPrintable(QString("at %1 ms").arg(duel.client->matchTime().count())));
        }
        QVERIFY(compared > 100);
    }

    void playsByMouseAndKeepsTheKeyboard()
    {
        DuelWindow duel;
        clickPlaceOf(duel, r1c2);
        duel.click("3", Qt::RightButton);
        duel.click("Jot");
        duel.click("4");
        QCOMPARE(duel.own().cells[r1c2].jottings, (DigitSet{Digit(3), Digit(4)}));
        duel.click("Clear jottings");
        QVERIFY(duel.own().cells[r1c2].jottings.empty());
        duel.click("Jot");
        duel.press(Qt::Key_5);
        QCOMPARE(duel.own().points, 1);
    }

    void clicksFollowATurnedBoard()
    {
        DuelWindow duel({}, {Ability::Rotate});
        duel.fill(*duel.rival, 10);
        duel.rival->act(action::UseAbility{Ability::Rotate});
        duel.run(1s);
        clickPlaceOf(duel, duel.own().effects.quarterTurns == 1 ? Cell(1, 8) : Cell(7, 0));
        QCOMPARE(duel.showing<MatchScreen>()->player().state().cursor, r1c2);
    }

    void saysWhyAMoveIsRefused()
    {
        DuelWindow duel;
        duel.click("Peek");
        QCOMPARE(noticeOf(duel), "Not enough points yet");
        duel.run(2s);
        QCOMPARE(noticeOf(duel), "");
    }

    void namesEachEffectWithItsTimeLeft()
    {
        DuelWindow duel;
        duel.fill(*duel.rival, 20);
        duel.rival->act(action::UseAbility{Ability::Lock, Digit(7)});
        duel.run(4500ms);
        QVERIFY(duel.words().contains("7 locked · 26 s"));
        QVERIFY(duel.words().contains("Blue used Lock"));
        duel.run(25500ms);
        QVERIFY(!duel.words().contains("7 locked"));
    }

    void everyAbilityIsAnimatedAndThenStill()
    {
        for (const AbilityTerms &terms : rulesetOf(RulesetId::Classic).abilities) {
            const AbilityRule &rule = ruleOf(terms.ability);
            DuelWindow duel({rule.ability}, {}, {800, 600});
            duel.fill(*duel.client, 20);
            duel.run(2s);
            const QString target = rule.hostile ? "Blue" : "Red";
            const QImage before = pictureOf(duel, target);
            duel.client->act(action::UseAbility{rule.ability, Digit(1)});
            duel.run(100ms);
            const QImage early = pictureOf(duel, target);
            duel.run(200ms);
            QVERIFY(early != before && early != pictureOf(duel, target));

            duel.run(2500ms);
            const PaintLog log;
            duel.run(100ms);
            QCOMPARE(log.painted.size(), 0);
        }
    }

    void tickingClockRepaintsNoBoard()
    {
        DuelWindow duel;
        duel.run(1s);
        const PaintLog log;
        duel.run(1s);
        QVERIFY(log.painted.contains(duel.find<QLabel>("3:58")));
        QVERIFY(!log.painted.contains(duel.find<DuelBoard>("Red's board")));
        QVERIFY(!log.painted.contains(duel.find<DuelBoard>("Blue's board")));
    }

    void resigningAsksFirst()
    {
        DuelWindow duel;
        duel.press(Qt::Key_Escape);
        duel.press(Qt::Key_Return);
        duel.press(Qt::Key_Right);
        duel.press(Qt::Key_5);
        QCOMPARE(duel.own().filled, 1);
        duel.press(Qt::Key_Escape);
        duel.click("Resign");
        duel.run(2s);
        QVERIFY(duel.words().contains("Blue wins\n"));
        QVERIFY(duel.words().contains("Red resigned after 0:00."));
    }

    void resultLeadsToPlaybackAndRematch()
    {
        DuelWindow duel;
        duel.run(61s);
        duel.fill(*duel.client, 43);
        duel.run(2s);
        QVERIFY(duel.words().contains("Red filled the grid first, in 1:01."));
        QVERIFY(duel.words().contains("Points 221 · Cells 43 of 43 · Mistakes 0"));

        duel.click("Watch");
        duel.run(70s);
        QCOMPARE(duel.showing<PlaybackScreen>()->findChild<PlayerHeader *>()->face().points, 221);
        duel.press(Qt::Key_Escape);
        duel.rival->setReady(true);
        duel.run();
        duel.click("Accept rematch");
        QVERIFY(duel.showing<MatchScreen>());
    }

    void rivalWhoLeavesEndsTheMatch()
    {
        DuelWindow duel;
        duel.rival.reset();
        duel.run(2s);
        QVERIFY(duel.words().contains("Blue left after 0:00."));
        QVERIFY(!duel.words().contains("Rematch"));
    }
};

QTEST_MAIN(MatchScreenTest)
#include "match_screen_test.moc"
