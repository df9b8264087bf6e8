#include "app/desktop/kit/widgets/stepper.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/play/lobby/leaderboard_screen.h"
#include "net/lobby/server/lobby_server.h"
#include "tests/support/game_window.h"
#include "tests/support/lobby_guest.h"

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
        bo.window.startConnecting().showConnect();
        bo.find<QLineEdit>("Address or room code")
            ->setText(localAddress(ann.context.ownLobby->port()).toString());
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

    void identityLastsAndIsNeverOverwritten()
    {
        const QTemporaryDir temporary;
        const DataFolder folder(temporary.path());
        const PublicKey key = loadIdentity(folder, {})->key();
        QCOMPARE(loadIdentity(folder, {})->key(), key);
        QVERIFY(loadIdentity(DataFolder(temporary.path()), {})->key() != key);
        QVERIFY(!QFile::permissions(folder.pathOf("identity.json"))
                     .testAnyFlags(QFile::ReadGroup | QFile::ReadOther));

        QVERIFY(saveFile(folder.pathOf("identity.json"), "damaged"));
        QVERIFY(loadIdentity(folder, {}).error().contains("damaged"));
        QCOMPARE(QFileInfo(folder.pathOf("identity.json")).size(), 7);
    }

    void pinsAndReportsLastUntilTheNextRun()
    {
        const QTemporaryDir temporary;
        const DataFolder folder(temporary.path());
        const Identity other;
        const Report report = signedReport({randomBytes<MatchId>(), Mode::Duel, {{other.key(), "Other"}}, {}},
                                           solvedBy(red), other);
        LobbyFiles(folder).pin({"Den", 1}, other.key());
        LobbyFiles(folder).keep(report);
        QCOMPARE(LobbyFiles(folder).pinnedKey({"den", 1}), other.key());
        QCOMPARE(LobbyFiles(folder).keptReports().at(0).toBytes(), report.toBytes());
        LobbyFiles(folder).discard(report.pairing.id);
        QVERIFY(LobbyFiles(folder).keptReports().empty());
    }
};

QTEST_MAIN(LobbyScreensTest)
#include "lobby_screens_test.moc"
