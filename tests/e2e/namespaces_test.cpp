#include "tests/support/program.h"

#include <QStandardPaths>
#include <QTemporaryDir>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// A machine with a network of its own and no default route. Its namespace has no name, so it
/// disappears with its processes whatever happens to the test.
class Host
{
public:
    Host() { isUp = !m_holder.waitFor("ready").isEmpty() && shell("ip link set lo up"); }

    QString pid() const { return QString::number(m_holder.pid()); }
    QStringList command(const QStringList &words) const
    {
        return QStringList{"nsenter", "--net", "--target", pid()} + words;
    }
    bool shell(const QString &script) const
    {
        return Program(command({"sh", "-ec", script})).exitCode() == 0;
    }

    QStringList program(const QString &name, const QString &arguments) const
    {
        return command(QStringList{programPath(name)} + arguments.split(u' ')
                       + QStringList{"--data-dir", m_folder.path()});
    }

    bool blockInbound() const
    {
        return shell(
            "nft add table inet wall; nft add chain inet wall in '{ type filter hook input priority 0; }';"
            "nft add rule inet wall in tcp flags == syn drop");
    }

    bool isUp = false;

private:
    Program m_holder{{"unshare", "--net", "sh", "-c", "echo ready; exec sleep 300"}};
    QTemporaryDir m_folder;
};

/// Three hosts on one switch, at 192.0.2.1 to 192.0.2.3.
struct Lan
{
    Lan()
    {
        isUp =
            hub.isUp
            && hub.shell("for net in neta netb; do ip link add $net type bridge; ip link set $net up; done");
        for (int number = 1; number <= 3; ++number)
            isUp = isUp && plug(number, "a", "192.0.2.");
    }

    bool plug(int number, const QString &bridge, const QString &network) const
    {
        const QString port = "port" + bridge + QString::number(number);
        return hub.shell(
                   QString(
                       "ip link add %1 type veth peer name eth%2 netns %3; ip link set %1 master net%2 up")
                       .arg(port, bridge, host(number).pid()))
               && host(number).shell(QString("ip addr add %1%2/24 dev eth%3; ip link set eth%3 up")
                                         .arg(network)
                                         .arg(number)
                                         .arg(bridge));
    }

    const Host &host(int number) const { return hosts[number - 1]; }

    QStringList bot(int number, const QString &lobby = "192.0.2.1") const
    {
        return host(number).program(
            "sudoduel-cli",
            QString("bot --lobby %1 --name Bot%2 --level 5 --pace 30").arg(lobby).arg(number));
    }

    /// Each game and lobby that is heard, sorted.
    QStringList discover(int number, const QString &options = {}) const
    {
        QStringList heard;
        for (const QString &line : Program(host(number).program("sudoduel-cli", "discover" + options))
                                       .finalOutput()
                                       .split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonObject json = QJsonDocument::fromJson(line.toUtf8()).object();
            heard.append(
                QString("%1 %2 %3:%4")
                    .arg(json["kind"].toString(), json["name"].toString(), json["address"].toString())
                    .arg(json["port"].toInt()));
        }
        heard.sort();
        return heard;
    }

    qsizetype ratedPlayers() const
    {
        return Program(host(1).program("sudoduel-cli", "leaderboard 127.0.0.1"))
            .finalOutput()
            .count("\"games\":1");
    }

    Host hub;
    std::array<Host, 3> hosts;
    bool isUp = false;
};

} // namespace

class NamespacesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (QStandardPaths::findExecutable("nft").isEmpty() || !Host().isUp)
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
