#include "tests/support/file_contents.h"
#include "tests/support/lan.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr int host = 2;
constexpr int guest = 3;

/// Two bots on machines of their own, in a match that lasts some twenty seconds.
struct Duellists
{
    /// Through a lobby, both are behind firewalls and so are relayed.
    explicit Duellists(bool relayed = false, int paceMs = 500)
        : m_isRelayed(relayed)
        , m_paceMs(paceMs)
    {
        if (relayed && lan.host(host).blockInbound() && lan.host(guest).blockInbound())
            lobby.emplace(lan.host(1).program("sudoduel-lobby", "--port 9970")).port();
        start(host);
        relayed ? lobby->waitFor("is waiting") : bot(host).port();
        start(guest);
    }

    void start(int machine)
    {
        const QString direct = machine == host ? "--host" : "--join 192.0.2.2";
        m_bots[machine - host].emplace(
            lan.host(machine).program("sudoduel-cli", QString("bot --level 5 --pace %1 ").arg(m_paceMs)
                                                          + (m_isRelayed ? "--lobby 192.0.2.1" : direct)));
    }

    Program &bot(int machine) { return *m_bots[machine - host]; }

    /// Both have written a few moves down.
    [[nodiscard]] bool isUnderWay() const
    {
        const auto hasMoves = [this](int machine) {
            return contentsOf(lan.host(machine).pathOf("journal.jsonl")).count('\n') > 12;
        };
        return QTest::qWaitFor([&] { return hasMoves(host) && hasMoves(guest); }, Program::patienceMs);
    }

    /// Packets vanish, and neither machine is told.
    bool setPluggedIn(bool plugged) const
    {
        return lan.hub.shell(
            QString("ip link set porta%1 %2").arg(guest).arg(plugged ? "master neta" : "nomaster"));
    }

    [[nodiscard]] bool haveOneResult()
    {
        return bot(host).json()["reason"] == "solved" && bot(guest).finalOutput() == bot(host).output();
    }

    Lan lan;
    std::optional<Program> lobby;

private:
    bool m_isRelayed;
    int m_paceMs;
    std::array<std::optional<Program>, 2> m_bots;
};

} // namespace

class OutagesTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (!Lan::isPossible())
            QSKIP("Needs root, to make network namespaces, and iproute2 and nftables");
    }

    // Side by side, because they spend their time waiting.
    void matchesOutliveCutsAndKills()
    {
        // Too slow to fill the grid while waiting.
        Duellists abandoned(false, 1800);
        QVERIFY(abandoned.isUnderWay());
        abandoned.bot(guest).kill();

        Duellists cut;
        Duellists guestKilled;
        Duellists hostKilled;
        Duellists relayed(true);
        for (const auto &[match, machine] : {std::pair{&guestKilled, guest}, {&hostKilled, host}}) {
            QVERIFY(match->isUnderWay());
            match->bot(machine).kill();
        }
        QVERIFY(cut.isUnderWay() && cut.setPluggedIn(false));
        QVERIFY(relayed.isUnderWay());
        relayed.bot(host).kill();
        QTest::qWait(4000);
        guestKilled.start(guest);
        hostKilled.start(host);
        relayed.start(host);
        QTest::qWait(6000);
        QVERIFY(cut.setPluggedIn(true));

        const QJsonObject forfeit = abandoned.bot(host).json();
        QCOMPARE(forfeit["reason"], "left");
        QCOMPARE(forfeit["winner"], 0);
        // By the match's own clock, counted from the last thing that the guest said.
        const QString replay =
            QDir(abandoned.lan.host(host).pathOf("replays")).entryInfoList(QDir::Files).at(0).filePath();
        const int graceMs = forfeit["ms"].toInt() - lastMoveOfTheGuest(replay);
        qInfo("Forfeited %d ms after the guest's last move", graceMs);
        QVERIFY(graceMs >= 29'990);

        QVERIFY(cut.haveOneResult());
        QVERIFY(guestKilled.haveOneResult());
        QVERIFY(hostKilled.haveOneResult());
        QVERIFY(hostKilled.bot(host).errors().contains("rejoining"));
        QVERIFY(relayed.haveOneResult());
        QCOMPARE(relayed.lan.ratedPlayers(), 2);
    }

    void aFullDiskOrAnUnwritableFolderOnlyWarns()
    {
        const Host machine;
        const QString disk = machine.pathOf("");
        const QString bot = programPath("sudoduel-cli") + " bot --level 5 --pace 20 ";
        // Room for the lock and the journal's first page, which four players always fill.
        Program full(machine.command(
            {"unshare", "--mount", "sh", "-ec",
             QString("mount -t tmpfs -o size=8k none %1; exec %2 --host --mode 2v2 --bots 2 --data-dir %1")
                 .arg(disk, bot)}));
        QCOMPARE(full.port(), "9980");
        Program homeless(machine.command((bot + "--join 127.0.0.1 --data-dir /dev/null/data").split(u' ')));
        QCOMPARE(full.json()["reason"], "solved");
        QCOMPARE(homeless.finalOutput(), full.output());
        for (Program *program : {&full, &homeless}) {
            QCOMPARE(program->exitCode(), 0);
            QCOMPARE(program->errors().count("The match goes on"), 1);
        }
    }

private:
    static int lastMoveOfTheGuest(const QString &replay)
    {
        QFile file(replay);
        file.open(QIODevice::ReadOnly);
        int last = 0;
        for (const QByteArray &line : file.readAll().split('\n')) {
            const QJsonObject command = QJsonDocument::fromJson(line).object();
            if (command["seat"] == 1 && command["do"] != "left")
                last = command["ms"].toInt();
        }
        return last;
    }
};

QTEST_GUILESS_MAIN(OutagesTest)
#include "outages_test.moc"
