#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/learn/learn_flow.h"
#include "app/desktop/practice/hints/message_panel.h"
#include "tests/listening/screen_reader.h"
#include "tests/support/mode_window.h"

using namespace sudoduel;
using namespace sudoduel::test;

/// What a screen reader says without being asked.
class AnnouncementsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        QAccessible::setActive(true);
        heard = {};
    }

    void announcementsDoNotPileUp()
    {
        QWidget window;
        window.show();
        for (int count = 0; count < 50; ++count)
            announce(window, "Again");
        QCOMPARE(heard.announced.size(), 50);
        QVERIFY(window.children().size() < 10);
    }

    void mistakesAndRefusalsAreAnnounced()
    {
        DuelWindow duel;
        duel.press(Qt::Key_Right);
        heard = {};
        duel.press(Qt::Key_4);
        QVERIFY(takeAnnounced().value(0).startsWith("Wrong. You are frozen for "));
        duel.press(Qt::Key_5);
        QCOMPARE(takeAnnounced(), QStringList{"Frozen: you cannot place yet"});
        duel.run(duel.own().effects.freeze.until);
        QCOMPARE(takeAnnounced(), QStringList{"You are no longer frozen."});
    }

    void abilitiesAndBlocksAreAnnounced()
    {
        DuelWindow duel;
        duel.fill(*duel.client, 20);
        QCOMPARE(takeAnnounced().filter("Shield is ready.").size(), 1);
        duel.click("Shield");
        duel.fill(*duel.rival, 25);
        duel.rival->act(action::UseAbility{Ability::Peek});
        duel.rival->act(action::UseAbility{Ability::Lock, Digit(7)});
        duel.run();
        QCOMPARE(takeAnnounced().join(u' '), "You used Shield. Blue takes the lead. "
                                             "Blue used Peek, but your shield blocked it. "
                                             "Blue used Lock. The digit 7 is locked for 30 second.");
        duel.run(30s);
        QCOMPARE(takeAnnounced().filter("Lock has worn off.").size(), 1);
    }

    void theRaceIsAnnouncedWithoutChatter()
    {
        DuelWindow duel;
        heard = {};
        duel.fill(*duel.rival, 42);
        QCOMPARE(takeAnnounced().replaceInStrings("cell(s)", "cells"),
                 (QStringList{"Blue takes the lead.", "Blue has 5 cells to go."}));
    }

    void clockAndOutcomeAreAnnounced()
    {
        DuelWindow duel;
        duel.fill(*duel.rival, 1);
        heard = {};
        duel.run(defaultTimeLimit + 1s);
        QCOMPARE(heard.announced,
                 (QStringList{"60 second left.", "30 second left.", "10 second left.", "You lose."}));
    }

    void aClockThatStandsStillGivesNoWarning()
    {
        GameWindow game;
        game.window.welcome();
        game.click("New here? Start with this");
        heard = {};
        game.run(10s);
        QCOMPARE(heard.announced.filter("left."), QStringList());
    }

    void aPeekSaysWhatItShows()
    {
        DuelWindow duel;
        duel.fill(*duel.client, 10);
        duel.fill(*duel.rival, 11);
        const Cell cell = duel.own().cellsThatAre(CellKind::Empty).first();
        heard = {};
        duel.click("Peek");
        duel.run(3s);
        QCOMPARE(heard.announced.filter("takes a"), QStringList{QString("Row %1, column %2 takes a %3.")
                                                                    .arg(cell.row() + 1)
                                                                    .arg(cell.column() + 1)
                                                                    .arg(rightMove(cell).digit.value())});
    }

    void theMenuOfAMatchTellsHowItStandsAndItsKeys()
    {
        DuelWindow duel;
        duel.fill(*duel.rival, 3);
        duel.run(1min);
        duel.press(Qt::Key_Escape);
        QVERIFY(duel.window.focusWidget()->accessibleDescription().endsWith(
            "Time left: 3:00. Cells to go: 43. Points: 0. Blue has 40 to go."));
        QVERIFY(duel.find<QAbstractButton>("Change keys")->accessibleDescription().contains("Peek: Ctrl+1"));
    }

    void anOfferOfARematchIsToldWhereverThePlayerIs_data()
    {
        QTest::addColumn<bool>("watches");
        QTest::newRow("result") << false;
        QTest::newRow("replay") << true;
    }

    void anOfferOfARematchIsToldWhereverThePlayerIs()
    {
        QFETCH(const bool, watches);
        DuelWindow duel;
        duel.client->act(action::Resign{});
        duel.run(2s);
        if (watches)
            duel.click("Watch");
        heard = {};
        duel.rival->setReady(true);
        duel.run();
        QCOMPARE(heard.announced.count("Blue is ready to play again."), 1);
    }

    void aRoomTellsWhoComesAndWhoIsReady()
    {
        ModeWindow game({.mode = Mode::Race}, 3);
        heard = {};
        game.clients[1]->setReady(true);
        game.run();
        game.click("Add a bot");
        QCOMPARE(heard.announced.size(), 2);
        QCOMPARE(heard.announced[0], "Bo is ready.");
        QVERIFY(heard.announced[1].endsWith("bot 1 has joined."));
    }

    void aLessonIsReadWhenItOpens()
    {
        GameWindow game;
        game.window.startLearning(1).showLesson(Technique::XWing);
        QVERIFY(game.eventually([] { return !heard.announced.filter("On this board:").empty(); }));
    }

    void eachLinkOfAChainIsAnnouncedAsItIsWalked()
    {
        MessagePanel panel;
        panel.show();
        panel.setMessage({"Chain", {"Claim", "If", "Then", "So"}, {1, 2}, {3, 1}});
        panel.scrollByPages(1);
        panel.scrollByPages(1);
        QCOMPARE(heard.announced, (QStringList{"Chain\nClaim\nIf\nThen\nSo", "If", "Then\nSo"}));
    }

    void practiceMessageIsAnnouncedOnlyWhenItChanges()
    {
        MessagePanel panel;
        panel.show();
        panel.setMessage({"Title", {"First"}});
        panel.setMessage({"Title", {"First"}});
        panel.setMessage({"Title", {"Second"}});
        QCOMPARE(heard.announced, (QStringList{"Title\nFirst", "Title\nSecond"}));
        QVERIFY(textsUnder(QAccessible::queryAccessibleInterface(&panel)).filter("First").empty());
    }
};

QTEST_MAIN(AnnouncementsTest)
#include "announcements_test.moc"
