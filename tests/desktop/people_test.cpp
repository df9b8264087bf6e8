#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/widgets/notice_bar.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/play/connect_screen.h"
#include "app/desktop/play/people/play_screen.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_screen.h"
#include "net/discovery/beacon.h"
#include "tests/support/game_window.h"

#include <QLineEdit>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

std::uint16_t freeUdpPort()
{
    QUdpSocket socket;
    socket.bind(QHostAddress::LocalHost);
    return socket.localPort();
}

QStringList namesIn(const GameWindow &game)
{
    QStringList names;
    for (const RowButton *button : game.window.currentScreen()->findChildren<RowButton *>()) {
        if (button->isVisible())
            names.append((button->row().isFriend ? "*" : "") + button->row().name);
    }
    return names;
}

/// Two windows on one machine, which hear nobody else. Red is on the Play screen, and lists Blue.
struct TwoWindows
{
    TwoWindows()
    {
        red.window.people().start(port);
        blue.window.people().start(port);
        red.click("Play");
        if (!eventually([this] { return namesIn(red) == QStringList{"Blue"}; }))
            qFatal("Red does not see Blue");
    }

    /// Time moves only between looks at the sockets, so a loaded machine makes nothing time out.
    [[nodiscard]] bool eventually(const std::function<bool()> &condition)
    {
        return red.eventually([&] {
            red.run(20ms);
            blue.run(20ms);
            return condition();
        });
    }

    [[nodiscard]] bool says(const GameWindow &game, const QString &words)
    {
        return eventually([&] { return game.words().contains(words); });
    }

    [[nodiscard]] bool areInADuel()
    {
        return eventually([this] { return red.showing<MatchScreen>() && blue.showing<MatchScreen>(); });
    }

    /// With the card on show, and ready for an answer.
    [[nodiscard]] bool challenge()
    {
        red.click("Blue");
        const bool rings = says(blue, "Red challenges you");
        blue.run(500ms);
        return rings;
    }

    std::uint16_t port = freeUdpPort();
    GameWindow red{{1280, 800}, "Red"};
    GameWindow blue{{1280, 800}, "Blue"};
};

} // namespace

class PeopleTest : public QObject
{
    Q_OBJECT

private slots:
    void threePressesLeadFromTheMenuIntoADuelThatIsCountedByKey()
    {
        TwoWindows two;
        two.blue.window.welcome();
        QVERIFY(two.challenge());
        two.blue.press(Qt::Key_Return);
        QVERIFY(two.areInADuel());

        two.red.run(countdownTime);
        two.blue.run(countdownTime);
        emit two.blue.showing<MatchScreen>()->acted(action::Resign{});
        QVERIFY(two.eventually([&] { return two.red.showing<ResultScreen>(); }));
        two.red.press(Qt::Key_Escape);
        QVERIFY(two.says(two.red, "you lead 1 to 0"));
    }

    void aModesRoomOpensAtOnceAndLeadsBackToPlay()
    {
        TwoWindows two;
        for (const char *button : {"More ways to play", "Race", "Play with people here"})
            two.red.click(button);
        QVERIFY(two.red.words().contains("People here see this room under Play"));
        two.red.click("Leave");
        QVERIFY(two.red.showing<PlayScreen>());
    }

    void aNameFindsAKeyOnlyIfOnePersonHasIt()
    {
        TwoWindows two;
        const PeopleFlow &people = two.red.window.people();
        QVERIFY(people.keyOfOnly("Blue") == two.blue.context.identity.key());
        GameWindow imitator({1280, 800}, "Blue");
        imitator.window.people().start(two.port);
        QVERIFY(two.eventually([&] {
            imitator.run(20ms);
            return !people.keyOfOnly("Blue");
        }));
    }

    void aPracticeGameIsPausedAndComesBack()
    {
        TwoWindows two;
        PracticeFlow &practice = two.blue.window.startPractice();
        practice.openPosition(gridOf(exampleLine), {}, 1min);
        QVERIFY(two.says(two.red, "Practising") && two.challenge());
        QVERIFY(practice.game()->isPaused());
        two.red.press(Qt::Key_Escape);
        QVERIFY(two.eventually([&] { return !practice.game()->isPaused(); }));

        QVERIFY(two.challenge());
        two.blue.press(Qt::Key_Return);
        QVERIFY(two.areInADuel());
        emit two.blue.showing<MatchScreen>()->leaveRequested();
        QVERIFY(two.blue.showing<PracticeScreen>() && practice.game()->isPaused());
    }

    void aBotMatchGivesWayAndTheDuelKeepsItsJournal()
    {
        TwoWindows two;
        two.blue.window.startConnecting().playLocally({});
        QVERIFY(two.says(two.red, "Playing alone") && two.challenge());
        two.blue.press(Qt::Key_Return);
        QVERIFY(two.eventually([&] { return two.red.showing<MatchScreen>(); }) && two.areInADuel());
        two.blue.run(1s);
        QVERIFY(QFileInfo(two.blue.folder.filePath("journal.jsonl")).size() > 0);
    }

    void aKeyMeantForTheScreenBelowAcceptsNothing()
    {
        TwoWindows two;
        two.red.click("Blue");
        QVERIFY(two.eventually([&] {
            two.blue.press(Qt::Key_Shift);
            return two.blue.words().contains("Red challenges you");
        }));
        two.blue.press(Qt::Key_Return);
        QVERIFY(two.blue.words().contains("Red challenges you"));
        two.blue.press(Qt::Key_Escape);
        QVERIFY(two.eventually([&] { return !two.red.words().contains("Waiting for Blue"); }));
        QVERIFY(two.blue.showing<MenuScreen>());
    }

    void friendsComeFirstAndTheBlockedGo()
    {
        TwoWindows two;
        GameWindow green({1280, 800}, "Green");
        green.window.people().start(two.port);
        const auto lists = [&](const QStringList &names) {
            return two.eventually([&] {
                green.run(20ms);
                return namesIn(two.red) == names;
            });
        };
        QVERIFY(lists({"Blue", "Green"}));
        two.red.click("Options for Green");
        QVERIFY(!two.red.words().contains("Messages"));
        two.red.click("Add friend");
        QVERIFY(lists({"*Green", "Blue"}));
        QVERIFY(Contacts(two.red.context.folder).isFriend(green.context.identity.key()));
        two.red.click("Options for Blue");
        two.red.click("Block");
        QVERIFY(lists({"*Green"}));
        green.click("Play");
        green.click("Hide me");
        QVERIFY(lists({}) && Contacts(green.context.folder).isHidden());
    }

    void roomsShowTheirModeAndSeatsAndAPressJoins()
    {
        TwoWindows two;
        Peer room(two.blue.clock, {"Host"}, RoomSettings{.mode = Mode::TwoVsTwo});
        const std::uint16_t roomPort = *room.listen({loopback(), anyPort, {}});
        const Beacon beacon(
            loopback(),
            [=] { return Advert{{}, false, "Host", roomPort, 1, 4, false, true, Mode::TwoVsTwo}; }, two.port);
        QVERIFY(two.says(two.red, "Teams, 2v2 · 3 free seat"));
        two.red.click("Host");
        QVERIFY(two.eventually([&] { return room.client().room().members.size() == 2; }));
        two.red.press(Qt::Key_Escape);
        two.red.click("Elsewhere…");
        QVERIFY(two.red.showing<ConnectScreen>());
        two.red.press(Qt::Key_Escape);
        QVERIFY(two.red.showing<PlayScreen>());
    }

    void aRaceIsToldOfAndListedFirst()
    {
        TwoWindows two;
        const Beacon beacon(
            loopback(), [] { return Advert{{}, false, "Host", 9980, 1, 16, false, true, Mode::Race}; },
            two.port);
        QVERIFY(two.eventually([&] { return namesIn(two.red) == QStringList{"Host", "Blue"}; }));
        QCOMPARE(two.red.window.findChild<NoticeBar *>()->accessibleName(),
                 "Host invites everyone to a race. Join it under Play.");
    }

    void closingTheWindowOnAnotherPersonAsksFirst()
    {
        TwoWindows two;
        QVERIFY(two.challenge());
        two.blue.press(Qt::Key_Return);
        QVERIFY(two.areInADuel());
        two.red.window.close();
        two.red.click("Stay");
        QVERIFY(two.red.window.isVisible());
        two.red.window.close();
        two.red.click("Quit");
        QVERIFY(two.eventually([&] { return !two.red.window.isVisible(); }));
        QVERIFY(two.says(two.blue, "resigned"));
    }

    void someoneWhoTouchesNothingIsAway()
    {
        TwoWindows two;
        two.blue.run(InputWatch::awayAfter);
        QVERIFY(two.says(two.red, "Away"));
        two.blue.press(Qt::Key_Down);
        QVERIFY(two.says(two.red, "Free"));
    }

    void announcementsRepaintNothing()
    {
        TwoWindows two;
        const auto pass = [&two](Millis time) {
            const Millis end = two.red.clock.now() + time;
            return two.eventually([&] {
                two.red.run(100ms);
                two.blue.run(100ms);
                return two.red.clock.now() >= end;
            });
        };
        QVERIFY(pass(1s));
        const PaintLog log;
        QVERIFY(pass(11s));
        QCOMPARE(log.painted.size(), 0);
        QCOMPARE(namesIn(two.red), QStringList{"Blue"});
    }

    void theNicknameFollowsFromTheKeyAndCanBeChanged()
    {
        qputenv("USER", "login");
        GameWindow game({1280, 800}, {});
        const QString nickname = nicknameOf(game.context.identity.key());
        QCOMPARE(game.context.name, nickname);
        QCOMPARE(nicknameOf({{0, 44, 45}}), "Merry Otter");
        game.window.people().start(freeUdpPort());
        QCOMPARE(readIdentity(game.context.folder)->key(), game.context.identity.key());

        game.click("Play");
        game.click(nickname);
        QTest::keyClicks(game.find<QLineEdit>("Your name"), "Bo");
        game.click("Another badge");
        QCOMPARE(Settings(game.context.folder).name(), "Bo");
        QCOMPARE(Contacts(game.context.folder).ownBadgeVariant(), 1);
        QVERIFY(game.window.windowTitle().startsWith("Bo"));
    }

    void theFrozenFileOpensAndADamagedLineCostsOnlyItself()
    {
        const QTemporaryDir place;
        const DataFolder folder(place.path());
        QVERIFY(QFile::copy("people-1.jsonl", folder.pathOf("people.jsonl")));
        QVERIFY(QFile(folder.pathOf("people.jsonl")).setPermissions(QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE(Contacts(folder).warning(), QString());
        QVERIFY(appendLine(folder.pathOf("people.jsonl"),
                           R"({"version":1,"type":"person","badge":0,"key":"zz"})"));
        const Contacts contacts(folder);
        const auto keyOf = [](char byte) { return *PublicKey::from(QByteArray(32, byte)); };
        QVERIFY2(contacts.warning().contains("people.jsonl"), qPrintable(contacts.warning()));
        QVERIFY(contacts.isHidden() && contacts.ownBadgeVariant() == 3 && contacts.all().size() == 2);
        QCOMPARE(contacts.of(keyOf(0x11)), (Contact{keyOf(0x11), "Zoë", 7, true, true, false}));
        QVERIFY(contacts.isBlocked(keyOf(0x22)) && contacts.isMuted(keyOf(0x22)));
    }
};

QTEST_MAIN(PeopleTest)
#include "people_test.moc"
