#include "tests/support/lan.h"

using namespace sudoduel;
using namespace sudoduel::test;

class NamespacesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (!Lan::isPossible())
            QSKIP("Needs root, to make network namespaces, and iproute2 and nftables");
        QVERIFY(Lan().isUp);
    }

    void discoveryNeedsNoRouteAndSeesEachGameOnce()
    {
        const Lan lan;
        QVERIFY(lan.plug(1, "b", "198.51.100.") && lan.plug(3, "b", "198.51.100.")
                && lan.host(3).shell("ip link set etha down"));
        Program first(lan.host(2).program("sudoduel-cli", "bot --host --name First"));
        QCOMPARE(first.port(), "9980");
        Program second(lan.host(2).program("sudoduel-cli", "bot --host --name Second"));
        Program far(lan.host(3).program("sudoduel-lobby", "--name Far"));
        Program own(lan.host(1).program("sudoduel-cli", "bot --host --name Own --interface ethb"));
        QVERIFY(second.port() == "9981" && far.port() == "9970" && own.port() == "9980");

        QCOMPARE(lan.discover(1), (QStringList{"game First 192.0.2.2:9980", "game Own 198.51.100.1:9980",
                                               "game Second 192.0.2.2:9981", "lobby Far 198.51.100.3:9970"}));
        QCOMPARE(lan.discover(1, " --interface etha"),
                 (QStringList{"game First 192.0.2.2:9980", "game Second 192.0.2.2:9981"}));
        QCOMPARE(lan.discover(2), (QStringList{"game First 192.0.2.2:9980", "game Second 192.0.2.2:9981"}));
    }

    void matchGoesDirectAndOutlivesTheLobby()
    {
        const Lan lan;
        std::optional<Program> lobby(std::in_place, lan.host(1).program("sudoduel-lobby", "--port 9970"));
        QCOMPARE(lobby->port(), "9970");
        Program one(lan.bot(1, "127.0.0.1"));
        QVERIFY(!lobby->waitFor("is waiting").isEmpty());
        Program other(lan.bot(2));
        QCOMPARE(one.waitFor("link: (\\w+)"), "direct");
        QCOMPARE(other.waitFor("link: (\\w+)"), "direct");
        QVERIFY(!lobby->errors().contains("swapping"));
        lobby->kill();
        QCOMPARE(one.waitFor("\"reason\":\"(\\w+)"), "solved");

        lobby.emplace(lan.host(1).program("sudoduel-lobby", "--port 9970"));
        QCOMPARE(one.finalOutput(), other.finalOutput());
        QCOMPARE(lan.ratedPlayers(), 2);
    }

    void firewallsAreWorkedAround_data()
    {
        QTest::addColumn<bool>("guestIsBlockedToo");
        QTest::addColumn<QString>("route");
        QTest::newRow("host blocked") << false << "direct";
        QTest::newRow("both blocked") << true << "relayed";
    }

    void firewallsAreWorkedAround()
    {
        QFETCH(const bool, guestIsBlockedToo);
        QFETCH(const QString, route);
        const Lan lan;
        QVERIFY(lan.host(2).blockInbound() && (!guestIsBlockedToo || lan.host(3).blockInbound()));
        Program lobby(lan.host(1).program("sudoduel-lobby", "--port 9970"));
        QCOMPARE(lobby.port(), "9970");
        Program host(lan.bot(2));
        QVERIFY(!lobby.waitFor("is waiting").isEmpty());
        Program guest(lan.bot(3));
        QCOMPARE(guest.waitFor("link: (\\w+)"), route);
        QCOMPARE(host.json()["reason"], "solved");
        QCOMPARE(guest.finalOutput(), host.output());
        QVERIFY(lobby.errors().contains("swapping"));
        QCOMPARE(lan.ratedPlayers(), 2);
    }
};

QTEST_GUILESS_MAIN(NamespacesTest)
#include "namespaces_test.moc"
