#include "app/desktop/home/feedback/feedback_screen.h"
#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/screens/pad_navigation.h"
#include "app/desktop/kit/widgets/list_view.h"
#include "app/desktop/kit/widgets/notice_bar.h"
#include "app/desktop/match/phrases/phrase_card.h"
#include "app/desktop/match/phrases/speech_bubble.h"
#include "app/desktop/play/friends/conversation_card.h"
#include "app/desktop/play/friends/lobby_people.h"
#include "app/desktop/play/lobby/lobby_controller.h"
#include "app/desktop/play/people/people_list.h"
#include "net/lobby/server/database.h"
#include "net/wire/friend_limits.h"
#include "tests/support/file_contents.h"
#include "tests/support/game_window.h"
#include "tests/support/test_lobby.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

PublicKey keyOf(const GameWindow &game)
{
    return game.context.identity.key();
}

QString noticeOf(const GameWindow &game)
{
    return game.window.findChild<NoticeBar *>()->accessibleName();
}

QString chatIn(const GameWindow &game)
{
    const QAbstractItemModel *model = game.find<ListView>("Chat")->model();
    QStringList lines;
    for (int row = 0; row < model->rowCount(); ++row)
        lines.append(model->index(row, 0).data().toString());
    return lines.join(u'\n');
}

void type(GameWindow &game, const QString &text)
{
    QTest::keyClicks(game.window.focusWidget(), text);
    game.press(Qt::Key_Return);
}

/// Ann and Bo are friends. Neither is in the lobby yet.
struct FarFriends
{
    explicit FarFriends(const Gate &gate = Gate::withPassword(Service::Lobby, {}))
        : lobby(gate)
    {
        ann.context.contacts.set({keyOf(bo), "Bo", 0, true});
        bo.context.contacts.set({keyOf(ann), "Ann", 0, true});
    }

    void signIn(GameWindow &game)
    {
        game.window.lobby().connectTo(localAddress(lobby.options.port), {});
        if (!eventually(
                [&game] { return game.window.lobby().status().state == LobbyStatus::State::SignedIn; }))
            qFatal("Could not sign in");
    }

    /// Moves the lobby's clock on until the game shows its friend that way.
    [[nodiscard]] bool sees(GameWindow &game, bool online)
    {
        return eventually([&] {
            lobby.clock.advance(20ms);
            const std::vector<Person> people = game.window.lobbyPeople().people();
            return people.size() == 1 && people[0].isOnline == online;
        });
    }

    [[nodiscard]] bool eventually(const std::function<bool()> &condition)
    {
        return ann.eventually([&] {
            bo.run();
            return condition();
        });
    }

    [[nodiscard]] bool says(const GameWindow &game, const QString &text)
    {
        return eventually([&] { return game.words().contains(text); });
    }

    QVariant ask(const QString &sql) const { return Database(lobby.options.databasePath).value(sql); }

    TestLobby lobby;
    GameWindow ann{{800, 600}, "Ann"};
    GameWindow bo{{800, 600}, "Bo"};
};

/// Presses the one person's row on the Play screen, once it offers that action.
void pressRow(GameWindow &game, const QString &action)
{
    game.window.showMenu();
    game.click("Play");
    QVERIFY2(game.words().contains(action), qPrintable(game.words()));
    game.window.currentScreen()->findChild<PeopleList *>()->findChild<QAbstractButton *>()->click();
    game.run();
}

Gate oldGate()
{
    Gate gate = Gate::withPassword(Service::Lobby, {});
    gate.dialect = firstDialect;
    return gate;
}

QStringList bubblesOf(const GameWindow &game)
{
    QStringList texts;
    for (const SpeechBubble *bubble : game.window.currentScreen()->findChildren<SpeechBubble *>()) {
        if (bubble->isVisible())
            texts.append(bubble->accessibleName());
    }
    return texts;
}

/// A window that hosts a room, which a guest with that profile has joined.
struct RoomWindow : GameWindow
{
    explicit RoomWindow(const Profile &profile)
    {
        auto peer = std::make_unique<Peer>(clock, context.profile(), RoomSettings());
        auto [near, far] = makeLocalLinks(clock);
        peer->host()->admit(std::move(far));
        guest = std::make_unique<MatchClient>(clock, std::move(near), profile);
        flow = std::make_unique<RoomFlow>(context, window, std::move(peer));
        flow->startInRoom({true, {}, {}});
        run();
    }

    bool hears(const QString &text)
    {
        guest->say(text);
        run();
        return chatIn(*this).contains(text);
    }

    std::unique_ptr<MatchClient> guest;
    std::unique_ptr<RoomFlow> flow;
};

} // namespace

class FriendsScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void aChallengeIsAcceptedWithOneKey_data()
    {
        QTest::addColumn<bool>("crosses");
        QTest::newRow("accepted") << false;
        QTest::newRow("crossed") << true;
    }

    void aChallengeIsAcceptedWithOneKey()
    {
        QFETCH(const bool, crosses);
        FarFriends far;
        far.signIn(far.ann);
        far.signIn(far.bo);
        QVERIFY(far.sees(far.ann, true) && far.sees(far.bo, true));
        if (crosses) {
            far.ann.window.lobbyPeople().sendChallenge(keyOf(far.bo));
            far.bo.window.lobbyPeople().sendChallenge(keyOf(far.ann));
        } else {
            pressRow(far.ann, "Challenge");
            QVERIFY(far.ann.words().contains("Waiting for Bo…"));
            QVERIFY(far.says(far.bo, "Ann challenges you"));
            far.bo.run(1s); // A card takes no key that may have been meant for the screen below.
            far.bo.press(Qt::Key_Return);
        }
        QVERIFY(
            far.eventually([&] { return far.ann.showing<MatchScreen>() && far.bo.showing<MatchScreen>(); }));
        QVERIFY(far.eventually([&] {
            far.lobby.clock.advance(20ms);
            return far.ann.window.lobbyPeople().people().at(0).presence.activity == Activity::Playing;
        }));
        far.ann.click("Say");
        far.ann.click("Good luck!");
        QVERIFY(far.eventually([&] { return bubblesOf(far.bo) == QStringList{"Ann: Good luck!"}; }));
    }

    void aMessageWaitsAndIsAnswered()
    {
        FarFriends far;
        far.signIn(far.ann);
        QVERIFY(far.sees(far.ann, false));
        pressRow(far.ann, "Write");
        QVERIFY(far.ann.words().contains("Bo is not here now. The lobby keeps your message for 30 days."));
        // No event is handled in between, so the lobby cannot have answered.
        QTest::keyClicks(far.ann.window.focusWidget(), "<b>Tonight?</b>");
        QTest::keyClick(far.ann.window.focusWidget(), Qt::Key_Return);
        QCOMPARE(chatIn(far.ann), "Sending: <b>Tonight?</b>");
        QVERIFY(far.eventually([&] { return chatIn(far.ann).endsWith("\nYou: <b>Tonight?</b>"); }));

        far.signIn(far.bo);
        QVERIFY(far.eventually([&] { return noticeOf(far.bo).contains("Ann has written to you."); }));
        QVERIFY(far.eventually([&] { return far.ask("SELECT count(*) FROM messages") == 0; }));
        QCOMPARE(MessageLog(far.bo.context.folder).unreadFrom(keyOf(far.ann)), 1);
        pressRow(far.bo, "1 new message");
        QVERIFY(chatIn(far.bo).endsWith("\nAnn: <b>Tonight?</b>"));
        QCOMPARE(far.bo.window.lobbyPeople().people().at(0).unreadMessages, 0);
        type(far.bo, "Yes");
        QVERIFY(far.eventually([&] { return chatIn(far.ann).endsWith("\nBo: Yes"); }));
        QVERIFY(!noticeOf(far.ann).contains("written"));
    }

    void aStartReturnsToTheLastLobbyUntilItIsLeft()
    {
        FarFriends far;
        far.signIn(far.ann);
        const QString address = far.ann.context.settings.lastLobby();
        far.ann.window.lobby().leave();
        QVERIFY(!far.ann.window.resume() && !far.ann.window.lobby().client());

        far.bo.context.settings.setLastLobby(address);
        QVERIFY(!far.bo.window.resume());
        far.signIn(far.ann);
        QVERIFY(far.sees(far.ann, true));
    }

    void aLastLobbyThatIsGoneTroublesNobody()
    {
        GameWindow game;
        game.context.settings.setLastLobby("127.0.0.1:1");
        QVERIFY(!game.window.resume() && !game.window.lobby().client());
        game.context.contacts.set({Identity().key(), "Bo", 0, true});
        QVERIFY(!game.window.resume() && game.window.lobby().client());
        QVERIFY(game.eventually([&] { return !game.window.lobby().client(); }));
        QCOMPARE(noticeOf(game), "");
    }

    void aMessageThatIsNotSentComesBackToTheField()
    {
        FarFriends far;
        far.signIn(far.ann);
        pressRow(far.ann, "Write");
        for (int count = 0; count <= limits::messagesWaitingFromOne; ++count)
            type(far.ann, QString::number(count));
        QVERIFY(far.says(far.ann, "too many messages are waiting for Bo"));
        QCOMPARE(far.ann.find<QLineEdit>("Chat")->text(), QString::number(limits::messagesWaitingFromOne));

        far.ann.window.lobby().leave();
        type(far.ann, "!");
        QVERIFY(far.ann.words().contains("Messages travel through a lobby."));
        QCOMPARE(far.ann.find<QLineEdit>("Chat")->text(), "20!");
    }

    void theMutedAreNotHeardAndTheHiddenNotSeen()
    {
        FarFriends far;
        far.bo.context.contacts.set({keyOf(far.ann), "Ann", 0, true, true});
        far.signIn(far.ann);
        far.signIn(far.bo);
        QVERIFY(far.sees(far.ann, true));
        LobbyPeople &anns = far.ann.window.lobbyPeople();
        const QSignalSpy cards(&far.bo.window.lobbyPeople(), &PeopleSource::challengeChanged);
        const QSignalSpy failures(&anns, &PeopleSource::failed);
        anns.messenger().send({keyOf(far.bo), {"Bo"}}, "Hello");
        anns.sendChallenge(keyOf(far.bo));
        QVERIFY(far.eventually([&] { return !failures.isEmpty(); }));
        QCOMPARE(failures[0][0], "Bo cannot play just now.");
        QCOMPARE(far.ask("SELECT count(*) FROM messages"), 0);
        QVERIFY(cards.isEmpty() && far.bo.window.lobbyPeople().messenger().log().all().empty());

        far.bo.context.contacts.setHidden(true);
        QVERIFY(far.sees(far.ann, false));
        far.bo.context.contacts.setHidden(false);
        QVERIFY(far.sees(far.ann, true));
        far.bo.context.contacts.set({keyOf(far.ann), "Ann", 0, false, false, true});
        QVERIFY(far.sees(far.ann, false));
    }

    void anOldLobbyIsExplained()
    {
        FarFriends far(oldGate());
        far.signIn(far.ann);
        QVERIFY(noticeOf(far.ann).contains("This lobby is too old to show friends or carry messages."));
        far.ann.click("Send feedback");
        QVERIFY(far.ann.words().contains(describeOldLobby()) && far.ann.words().contains("Save as a file"));
        far.ann.window.lobbyPeople().showMessages({keyOf(far.bo), {"Bo"}});
        type(far.ann, "Hello");
        QCOMPARE(far.ann.find<QLineEdit>("Chat")->text(), "Hello");
        QCOMPARE(far.ann.window.lobby().status().state, LobbyStatus::State::SignedIn);
    }

    void theLobbyGetsExactlyTheFeedbackThatWasShown()
    {
        FarFriends far;
        far.signIn(far.ann);
        far.ann.click("Send feedback");
        far.ann.click("Send");
        QVERIFY(far.ann.words().contains("Write a few words first."));
        type(far.ann, " More   <i>hints</i> ");
        const QString shown = far.ann.find<QPlainTextEdit>("What will be sent")->toPlainText();
        QVERIFY(shown.endsWith("\nMore <i>hints</i>"));
        far.ann.press(Qt::Key_Return);
        QVERIFY(far.says(far.ann, "The lobby has your feedback."));
        QCOMPARE(
            far.ask("SELECT printf('%s\n%s\n%s\n%s', name, lower(hex(sender)), about, text) FROM feedback"),
            shown);

        type(far.ann, "And more");
        far.lobby.server.reset();
        far.ann.click("Send");
        QVERIFY(far.says(far.ann, "Save as a file"));
        QCOMPARE(far.ann.showing<FeedbackScreen>()->words(), "And more");
    }

    void withNoLobbyFeedbackBecomesAFile()
    {
        GameWindow game;
        game.click("Send feedback");
        QByteArrayList shown;
        for (const char *text : {"One", "Two"}) {
            type(game, text);
            shown.append(game.find<QPlainTextEdit>("What will be sent")->toPlainText().toUtf8() + '\n');
            game.click("Save as a file");
        }
        QByteArrayList saved;
        for (const QFileInfo &file : QDir(game.folder.filePath("feedback")).entryInfoList(QDir::Files))
            saved.append(contentsOf(file.filePath()));
        std::ranges::sort(saved);
        QCOMPARE(saved, shown);
        QVERIFY(game.words().contains(QDir::toNativeSeparators(game.folder.filePath("feedback"))));
    }

    void aPhraseIsSaidByKeyMouseAndController()
    {
        DuelWindow game;
        std::vector<Phrase> heard;
        connect(game.rival.get(), &MatchClient::phraseSaid, game.rival.get(),
                [&heard](const Member &, Phrase phrase) { heard.push_back(phrase); });
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        game.press(Qt::Key_Return);
        game.press(Qt::Key_2);
        QCOMPARE(bubblesOf(game), QStringList{"Red: Nice one!"});
        QVERIFY(game.client->match()->replay().commands.empty());
        game.click("Say");
        game.click("Good game!");
        using enum PadButton;
        QVERIFY(game.eventually([] { return QApplication::focusWidget(); }));
        for (const PadButton button : {Start, Right, A, Up, A}) {
            deliverPadEvent({button});
            game.run();
        }
        QCOMPARE(heard, (std::vector{Phrase::NiceOne, Phrase::GoodGame, Phrase::WatchOut}));
        game.run(4s);
        QCOMPARE(bubblesOf(game), QStringList());
    }

    void aRivalsPhraseShowsUnlessTheyAreMuted()
    {
        DuelWindow game;
        game.rival->sayPhrase(Phrase::GoodLuck);
        game.run();
        QCOMPARE(bubblesOf(game), QStringList{"Blue: Good luck!"});
        game.click("Say");
        game.click("Mute them");
        game.run(4s);
        game.rival->sayPhrase(Phrase::WatchOut);
        game.run();
        QCOMPARE(bubblesOf(game), QStringList());
    }

    void aRoomsChatHonoursMutingAndBlocking()
    {
        const PublicKey key = Identity().key();
        RoomWindow game({.name = "Blue", .key = key});
        Contacts &contacts = game.context.contacts;
        QVERIFY(game.hears("One"));
        game.click("Befriend or mute");
        game.click("Mute them");
        QVERIFY(contacts.isMuted(key) && !game.hears("Two"));
        contacts.set({key, "Blue", 0, false, false, true});
        QVERIFY(!game.hears("Three"));
        for (const char *choice : {"Unblock", "Add friend"}) {
            game.click("Befriend or mute");
            game.click(choice);
        }
        QVERIFY(contacts.isFriend(key) && game.hears("Four"));
    }

    void namingAFriendsKeyInARoomDoesThatFriendNoHarm()
    {
        const Contact bo{Identity().key(), "Bo", 0, true};
        RoomWindow game({.name = "Impostor", .key = bo.key});
        game.context.contacts.set(bo);
        game.click("Befriend or mute");
        game.click("Mute them");
        QVERIFY(!game.hears("Nonsense"));
        QCOMPARE(game.context.contacts.of(bo.key), bo);
    }
};

QTEST_MAIN(FriendsScreensTest)
#include "friends_screens_test.moc"
