#include "tests/support/file_contents.h"
#include "tests/support/loopback.h"
#include "tests/support/mode_fixtures.h"
#include "tests/support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

#include <deque>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QStringList bot(const QTemporaryDir &folder, const QString &arguments)
{
    return cli(QStringList{"bot", "--interface", loopback().name(), "--data-dir", folder.path(), "--level",
                           "5", "--pace", "10"}
               + arguments.split(u' '));
}

QJsonObject replay(const QString &name, const QStringList &options = {})
{
    return Program(cli(QStringList{"replay", "modes/" + name + ".sudoduel"} + options)).json();
}

/// Each seat's value, parted by spaces.
QString column(const QJsonObject &result, const QString &key)
{
    QStringList values;
    const QJsonArray seats = result["seats"].toArray();
    for (const QJsonValue &seat : seats)
        values.append(seat[key].toVariant().toString());
    return values.join(u' ').trimmed();
}

/// A hosting bot, and one that joins it.
struct Table
{
    QString mode;
    int seats;
    QTemporaryDir folder;
    Program host;
    Program guest;

    Table(const QString &modeId, int seatCount, const QString &options)
        : mode(modeId)
        , seats(seatCount)
        , host(bot(folder, "--host --port 0 --mode " + mode + ' ' + options))
        , guest(bot(folder, "--join 127.0.0.1:" + host.port()))
    {}
};

} // namespace

class CliModesTest : public QObject
{
    Q_OBJECT

private slots:
    void storedReplaysKeepTheirResults_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("points");
        QTest::addColumn<QString>("filled");
        QTest::addColumn<QString>("scores");
        QTest::addColumn<QString>("hash");
        QTest::newRow("2v2") << "two-vs-two" << "0 solved 7000" << "53 17 53 17" << "4 1 2 0" << ""
                             << "240e29529eb06056";
        QTest::newRow("3v3") << "three-vs-three" << "1 time 240000" << "17 23 17 23 17 23" << "1 1 0 2 0 1"
                             << "" << "73c091e1240b6092";
        QTest::newRow("coop") << "coop" << "0 solved 600000" << "49 49 49" << "1 2 0" << ""
                              << "4d071e6efc98016f";
        QTest::newRow("score-attack")
            << "score-attack" << "0 solved 10000" << "1" << "8" << "4.44" << "a47f83c495543248";
        QTest::newRow("turns") << "turns" << "1 solved 72000" << "-2 1" << "1 3" << "0 0.15"
                               << "621a10d71c84c0c8";
        QTest::newRow("sudokill") << "sudokill" << "0 illegal 4000" << "0 0" << "1 1" << ""
                                  << "e16e28948cff7d69";
    }

    void storedReplaysKeepTheirResults()
    {
        QFETCH(const QString, name);
        const QJsonObject result = replay(name);
        QCOMPARE(result["mode"].toString(), QTest::currentDataTag());
        QCOMPARE(result["over"], true);
        QTEST(QString("%1 %2 %3")
                  .arg(result["winner"].toInt(-1))
                  .arg(result["reason"].toString())
                  .arg(result["ms"].toInt()),
              "ending");
        QTEST(column(result, "points"), "points");
        QTEST(column(result, "filled"), "filled");
        QTEST(column(result, "score"), "scores");
        QTEST(result["hash"].toString(), "hash");
        QCOMPARE(replay(name, {"--at", "999999"})["hash"], result["hash"]);
    }

    void aStoredRaceKeepsItsPlaces()
    {
        const QJsonObject result = replay("race");
        QCOMPARE(result["winner"], 2);
        QCOMPARE(result["reason"], "solved");
        QCOMPARE(result["ms"], 6000);
        QCOMPARE(column(result, "place"), "3 4 1 2 5");
        QCOMPARE(column(result, "finish_ms"), "3500 6000");
        QCOMPARE(column(result, "out_ms"), "4500   3000");
        QCOMPARE(column(replay("race", {"--at", "2000"}), "place").left(1), "1");
    }

    void replayAtShowsTheStateOfEachMode()
    {
        const QJsonObject teams = replay("two-vs-two", {"--at", "3500"});
        QCOMPARE(teams["over"], false);
        QCOMPARE(teams["seats"][1]["effects"]["rotate"]["degrees"], 90);
        QCOMPARE(teams["seats"][3]["takeover_ms"], 3500);
        QCOMPARE(replay("three-vs-three", {"--at", "5000"})["seats"][4]["effects"]["lock"]["digit"], 6);
        QCOMPARE(replay("coop", {"--at", "1000"})["seats"][2]["jottings"]["r1c1"], "8");
        QCOMPARE(column(replay("score-attack", {"--at", "1500"}), "score"), "29.63");
        QVERIFY(replay("turns", {"--at", "999"})["turn"].isNull());
        QCOMPARE(replay("turns", {"--at", "1000"})["turn"], 1);
        const QJsonObject sudokill = replay("sudokill", {"--at", "2000"});
        QCOMPARE(sudokill["turn"], 0);
        QVERIFY(sudokill["seats"][0]["grid"].toString().startsWith("8..32"));
    }

    void botsAgreeOnTheResultOfEachMode()
    {
        // All at once, since each waits for its countdown.
        std::deque<Table> tables;
        tables.emplace_back("2v2", 4, "--bots 2 --seconds 4");
        tables.emplace_back("3v3", 6, "--bots 4 --seconds 4");
        tables.emplace_back("coop", 3, "--bots 1 --players 3");
        tables.emplace_back("race", 16, "--bots 14 --players 16 --seconds 4");
        tables.emplace_back("turns", 2, "--fill 10");
        tables.emplace_back("sudokill", 2, "--puzzle example.txt");
        for (Table &table : tables) {
            QVERIFY2(table.host.exitCode() == 0, qPrintable(table.mode + table.host.errors()));
            QVERIFY2(table.guest.exitCode() == 0, qPrintable(table.mode + table.guest.errors()));
            QCOMPARE(table.guest.output(), table.host.output());
            const QJsonObject result = table.host.json();
            QCOMPARE(result["mode"].toString(), table.mode);
            QCOMPARE(result["seats"].toArray().size(), table.seats);
            QVERIFY2(QStringList({"solved", "time", "illegal"}).contains(result["reason"].toString()),
                     qPrintable(table.host.output()));
            const QFileInfoList saved = QDir(table.folder.filePath("replays")).entryInfoList(QDir::Files);
            QCOMPARE(saved.size(), 2);
            QCOMPARE(Program(cli({"replay", saved.first().filePath()})).finalOutput(), table.host.output());
        }
    }

    void aGuestPlaysTheRulesOfItsHost()
    {
        const QTemporaryDir folder;
        Program host(bot(folder, "--host --port 0 --rules standard --seconds 1"));
        Program guest(bot(folder, "--join 127.0.0.1:" + host.port()));
        QCOMPARE(guest.exitCode(), 0);
        QCOMPARE(host.finalOutput(), guest.output());
        const QFileInfo saved = QDir(folder.filePath("replays")).entryInfoList(QDir::Files).at(0);
        const QJsonObject replay =
            QJsonDocument::fromJson(contentsOf(saved.filePath()).split('\n').first()).object();
        QCOMPARE(replay["rules"].toString(), "standard-1");
        QCOMPARE(replay["limit_ms"].toInt(), 1000);
    }

    void scoreAttackNeedsNoRoom()
    {
        const QTemporaryDir folder;
        Program drawn(bot(folder, "--mode score-attack --fill 10"));
        Program chosen(bot(folder, "--mode score-attack --puzzle -"), manySolutionsLine);
        QCOMPARE(column(drawn.json(), "filled"), "73");
        QCOMPARE(column(chosen.json(), "filled"), "64");
        QVERIFY(column(chosen.json(), "score").toDouble() > 0);
        QVERIFY(!drawn.errors().contains("listening"));
    }

    void badUsageExitsWith2_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("mode") << "--host --mode chess" << "score-attack, turns, sudokill, not \"chess\"";
        QTest::newRow("no room") << "--mode turns" << "Give --host";
        QTest::newRow("alone") << "--mode score-attack --join 127.0.0.1" << "--join does not go with";
        QTest::newRow("fill") << "--host --mode turns --fill 30" << "40, 25 or 10";
        QTest::newRow("fill in a duel") << "--host --fill 10" << "--fill does not go with --mode duel";
        QTest::newRow("fill and file") << "--mode score-attack --fill 10 --puzzle example.txt" << "--puzzle";
        QTest::newRow("players") << "--host --mode coop --players 7" << "from 2 to 6";
        QTest::newRow("players in teams") << "--host --mode 2v2 --players 4" << "--players does not go with";
        QTest::newRow("players in a race") << "--host --mode race --players 17" << "from 3 to 16";
        QTest::newRow("a Classic race") << "--host --mode race --rules classic" << "does not go with";
        QTest::newRow("a queue for a race") << "--lobby 127.0.0.1 --mode race" << "--lobby does not go with";
        QTest::newRow("rules") << "--host --rules house" << "classic or standard, not \"house\"";
        QTest::newRow("rules in co-op") << "--host --mode coop --rules standard" << "does not go with";
        QTest::newRow("a guest's rules") << "--join 127.0.0.1 --rules standard" << "--rules";
        QTest::newRow("bots") << "--host --mode 2v2 --bots 4" << "from 0 to 3";
        QTest::newRow("a guest's bots") << "--join 127.0.0.1 --bots 1" << "--host";
    }

    void badUsageExitsWith2()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const QTemporaryDir folder;
        Program program(bot(folder, arguments));
        QCOMPARE(program.exitCode(), 2);
        QVERIFY2(program.errors().contains(message), qPrintable(program.errors()));
    }
};

QTEST_GUILESS_MAIN(CliModesTest)
#include "modes_test.moc"
