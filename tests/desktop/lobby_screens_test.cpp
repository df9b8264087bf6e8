#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/widgets/notice_bar.h"
#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/play/connect_screen.h"
#include "app/desktop/play/lobby/leaderboard_screen.h"
#include "app/desktop/play/lobby/lobby_panel.h"
#include "tests/support/game_window.h"
#include "tests/support/lobby_guest.h"
#include "tests/support/silent_port.h"
#include "tests/support/test_lobby.h"

#include <QLineEdit>
#include <QRegularExpression>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Ann runs a lobby in her game, and Bo has signed in to it.
struct Party
{
    Party()
    {
        ConnectFlow &annsFlow = ann.window.startConnecting();
        annsFlow.showConnect();
        annsFlow.lobby().runOwnLobby(0);
        if (!says(ann, "Your lobby, at"))
            qFatal("The lobby did not start");
        bo.window.startConnecting().showConnect();
        bo.find<QLineEdit>("Address or room code")->setText(ann.window.lobby().status().ownLobbyAddress);
        bo.click("Join lobby");
    }

    bool eventually(const std::function<bool()> &condition)
    {
        return ann.eventually([&] {
            bo.run();
            return condition();
        });
    }

    bool says(const GameWindow &game, const QString &text)
    {
        return eventually([&] { return game.words().contains(text); });
    }

    GameWindow ann{{800, 600}, "Ann"};
    GameWindow bo{{800, 600}, "Bo"};
};

int rowNamed(const Table &table, const QString &text, int column = 0)
{
    return table.model()
        ->match(table.model()->index(0, column), Qt::DisplayRole, text, 1, Qt::MatchExactly)
        .value(0)
        .row();
}

QStringList columnOf(const Table &table, int column = 0)
{
    QStringList texts;
    for (int row = 0; row < table.model()->rowCount(); ++row)
        texts.append(table.model()->index(row, column).data().toString());
    return texts;
}

QString noticeOf(const QWidget &window)
{
    return window.findChild<NoticeBar *>()->accessibleName();
}

} // namespace

class LobbyScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void quickPlayTakesOverFromTheBotAndIsRated()
    {
        Party party;
        QVERIFY(party.says(party.bo, "Lobby: Ann · Your rating: 1500?"));
        party.bo.click("Quick play");
        party.bo.run(2s);
        QVERIFY(party.says(party.bo, "Looking for an opponent… 0:02"));
        party.bo.click("Play a bot while you wait");
        QVERIFY(party.says(party.bo, "Beginner bot's board"));
        party.ann.click("Quick play");
        QVERIFY(party.says(party.bo, "Ann's board") && party.says(party.ann, "Direct"));

        party.ann.press(Qt::Key_Escape);
        party.ann.click("Resign");
        QVERIFY(party.eventually([&] { return QDir(party.bo.folder.filePath("replays")).exists(); }));
        party.bo.run(1600ms);
        QVERIFY(party.says(party.bo, "Your rating went from 1500 to 1662."));
        party.bo.click("Done");
        party.bo.click("Leaderboard");
        QVERIFY(party.eventually(
            [&] { return rowNamed(*party.bo.find<Table>("Matches"), "Won, +162", 2) == 0; }));
        QCOMPARE(rowNamed(*party.bo.find<Table>("Ranking"), "Bo (you)", 1), 0);
    }

    void theBotPlaysTheModeThatIsWaitedFor()
    {
        Party party;
        QVERIFY(party.says(party.bo, "Your rating: 1500?"));
        party.bo.find<Stepper>("Mode")->setFocus();
        party.bo.press(Qt::Key_Left);
        party.bo.press(Qt::Key_Left);
        party.bo.click("Quick play");
        QVERIFY(party.says(party.bo, "Looking for an opponent"));
        party.bo.click("Play a bot while you wait");
        QVERIFY(party.says(party.bo, "Who starts?"));
    }

    void privateRoomIsJoinedByItsCode()
    {
        Party party;
        QVERIFY(party.says(party.ann, "Your rating"));
        party.ann.click("Open a private room");
        QVERIFY(party.says(party.ann, "with the code"));
        party.bo.find<QLineEdit>("Address or room code")
            ->setText(QRegularExpression("code +([A-Z]{4})").match(party.ann.words()).captured(1).toLower());
        party.bo.click("Join game");
        QVERIFY(party.says(party.bo, "Bo (you)"));
    }

    void nearbyGameIsOneClickAway()
    {
        const QString name = "Host " + QString::number(QCoreApplication::applicationPid());
        GameWindow game;
        Peer host(game.clock, {name}, RoomSettings());
        QVERIFY(host.listen({loopback(), anyPort, {}}));
        game.window.startConnecting().showConnect();
        const auto *nearby = game.find<Table>("Nearby");
        QVERIFY(game.eventually([&] { return rowNamed(*nearby, name) >= 0; }));
        QTest::mouseClick(nearby->viewport(), Qt::LeftButton, {},
                          nearby->visualRect(nearby->model()->index(rowNamed(*nearby, name), 0)).center());
        QVERIFY(game.eventually([&] { return host.client().room().isFull(); }));
    }

    void aNearbyGameIsJoinedAtTheAddressThatAnswers()
    {
        GameWindow game;
        Peer host(game.clock, {"Host"}, RoomSettings());
        const std::uint16_t port = host.listen({loopback(), anyPort, {}}).value();
        const QHostAddress walled("127.0.0.2");
        const SilentPort silent(walled, port);
        game.window.startConnecting().showConnect();
        emit game.showing<ConnectScreen>()->sightingChosen(
            {{}, {walled.toString(), port}, {}, {walled, QHostAddress(QHostAddress::LocalHost)}});
        QVERIFY(game.eventually([&] { return host.client().room().isFull(); }));
    }

    void theMenuKeepsTheLinkAndGivesUpTheQueue()
    {
        Party party;
        QVERIFY(party.says(party.bo, "Your rating"));
        const QPointer<LobbyClient> link = party.bo.window.lobby().client();
        party.bo.click("Quick play");
        party.bo.click("Back");
        QVERIFY(party.bo.showing<MenuScreen>() && !party.bo.window.lobby().status().waited);

        // Once this is answered, the lobby has heard all that Bo sent before it.
        bool isAnswered = false;
        link->on<to_player::Leaderboard>(link, [&](const to_player::Leaderboard &) { isAnswered = true; });
        link->send(to_lobby::AskLeaderboard{0});
        QVERIFY(party.eventually([&] { return isAnswered; }));
        party.ann.click("Quick play");
        QVERIFY(party.eventually([&] { return party.ann.window.lobby().status().queueSize == 1; }));
        QVERIFY(party.bo.showing<MenuScreen>());

        party.bo.window.startConnecting().showConnect();
        QVERIFY(link && party.bo.words().contains("Lobby: Ann"));
        party.bo.click("Quick play");
        QVERIFY(party.says(party.bo, "Ann's board"));
    }

    void aLobbyThatEndsTheLinkIsHeardOfInTheMenu()
    {
        TestLobby lobby;
        GameWindow game;
        LobbyController &controller = game.window.lobby();
        controller.connectTo(localAddress(lobby.options.port), {});
        QVERIFY(game.eventually([&] { return controller.client()->isSignedIn(); }));
        const auto elsewhere = lobby.signIn("Red", controller.client()->login().identity);
        QVERIFY(game.eventually([&] { return !noticeOf(game.window).isEmpty(); }));
        QCOMPARE(noticeOf(game.window), describe({Fault::SignedInElsewhere, true}));
    }

    void aHostedLobbyAnswersWhileTheWindowIsBusy()
    {
        Party party;
        QTcpSocket caller;
        const Address address = Address::parse(party.ann.window.lobby().status().ownLobbyAddress, 0).value();
        caller.connectToHost(address.host, address.port);
        caller.write(Preamble{Service::Lobby}.toBytes());
        // This wait runs no event loop.
        QVERIFY(caller.waitForReadyRead(20'000));

        party.ann.click("Stop your lobby");
        QVERIFY(party.says(party.bo, "was lost"));
        party.ann.window.lobby().runOwnLobby(address.port);
        QVERIFY(party.says(party.ann, "Your lobby, at"));
    }

    void aHostedLobbyThatCannotStartSaysWhy()
    {
        GameWindow game;
        QVERIFY(saveFile(game.folder.filePath("lobby.sqlite"), QByteArray(4096, 'x')));
        game.window.startConnecting().showConnect();
        game.window.lobby().runOwnLobby(0);
        QVERIFY(game.comesToSay("The database is damaged"));
        QVERIFY(game.words().contains("Run a lobby here"));
    }

    void allThatIsNotKeptIsSaidAtTheStart()
    {
        GameWindow first;
        QCOMPARE(noticeOf(first.window), QString());
        QVERIFY(saveFile(first.folder.filePath("lobbies.json"), "{"));
        Context context(first.clock, {loopback(), first.folder.path(), {}});
        const MainWindow second(context);
        QVERIFY(noticeOf(second).contains("Another SudoDuel is running"));
        QVERIFY(noticeOf(second).contains("lobbies.json is damaged"));
    }

    void namesakesAreToldApart()
    {
        GameWindow game;
        game.window.startConnecting().showConnect();
        auto *connecting = game.showing<ConnectScreen>();
        connecting->setNearby({{{.name = "Ann"}, {"192.0.2.1", 9980}},
                               {{.name = "ann"}, {"192.0.2.1", 9981}},
                               {{.isLobby = true, .name = "Ann"}, {"192.0.2.1", 9970}},
                               {{.name = "Bo"}, {"192.0.2.2", 9980}}});
        QCOMPARE(columnOf(*game.find<Table>("Nearby")),
                 (QStringList{"Ann .2.1", "ann .2.1:9981", "Ann", "Bo"}));
        connecting->lobbyPanel().setStatus({.rooms = {{"BCDF", "Ann"}, {"GHJK", "Ann"}, {"LMNP", "Bo"}}});
        QCOMPARE(columnOf(*game.find<Table>("Public rooms")), (QStringList{"Ann BCDF", "Ann GHJK", "Bo"}));

        const auto player = [](const QString &name, char key) {
            return Standing{.name = name, .key = PublicKey::from(QByteArray(32, key)).value()};
        };
        auto *ranking = game.window.open<LeaderboardScreen>(player("Ann", 0x11));
        ranking->addPage({0, {player("Ann", 0x11), player("Bo", 0x22)}});
        ranking->addPage({2, {player("Ann", 0x33)}});
        QCOMPARE(columnOf(*game.find<Table>("Ranking"), 1),
                 (QStringList{"Ann #1111 (you)", "Bo", "Ann #3333"}));
    }
};

QTEST_MAIN(LobbyScreensTest)
#include "lobby_screens_test.moc"
