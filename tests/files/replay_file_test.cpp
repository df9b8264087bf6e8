#include "app/files/data_folder.h"
#include "app/files/replay_file.h"
#include "app/files/result_json.h"
#include "app/files/text/text_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/simulation.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QString version1()
{
    return readTextFile("version-1.sudoduel").value();
}

QString version2()
{
    return readTextFile("version-2/even-duel.sudoduel").value();
}

} // namespace

class ReplayFileTest : public QObject
{
    Q_OBJECT

private slots:
    void readsVersion1()
    {
        const Replay expected{
            exampleSetup(defaultLoadout, {Ability::Redact, Ability::Double, Ability::Blind}),
            {{1500ms, 1500ms, red, action::Place{Cell(0, 1), Digit(5)}},
             {2100ms, 2100ms, blue, action::Jot{Cell(0, 2), Digit(6)}},
             {3000ms, 2950ms, blue, action::Place{Cell(0, 1), Digit(9)}},
             {90s, 90s, red, action::UseAbility{Ability::Lock, Digit(4)}},
             {95s, 95s, blue, action::Resign{}}}};
        QCOMPARE(parseReplay(version1()).value(), expected);
        QCOMPARE(parseReplay(version1().replace("{\"ms\"", "\n {\"later\":[1],\"ms\"")).value(), expected);
    }

    void version2KeepsItsResult()
    {
        const Replay replay = parseReplay(version2()).value();
        QCOMPARE(replay.setup.ruleset, RulesetId::Standard1);
        QVERIFY(replay.setup.seats[red].pace == 3s && replay.setup.seats[blue].pace == 9s);
        QCOMPARE(formatReplay(replay), version2().toUtf8());
        QCOMPARE(Match::after(replay).hash(), StateHash{0x46eac5cba1282f46});
    }

    void aStandardStateNamesProgressAndHiddenCells()
    {
        const Replay replay = parseReplay(version2()).value();
        const QJsonObject winner = resultJson(Match::after(replay)).value("seats")[red].toObject();
        QCOMPARE(winner["progress"].toDouble(), 0.9387); // 49 cells less 3 mistakes, of 49, rounded down
        QVERIFY(!resultJson(Match(exampleSetup())).value("seats")[red].toObject().contains("progress"));

        qsizetype mostHidden = 0;
        for (const Command &command : replay.commands) {
            const QJsonObject state = stateJson(Match::after(replay, command.at), command.at);
            mostHidden =
                std::max(mostHidden, state["seats"][blue]["effects"]["erase"]["cells"].toArray().size());
        }
        QVERIFY(mostHidden >= 20);
    }

    void aClassicReplayStaysAtVersion1()
    {
        Replay replay = parseReplay(version1()).value();
        const QByteArray before = formatReplay(replay);
        replay.setup.seats[red].pace = 3s;
        QCOMPARE(formatReplay(replay), before);
        QVERIFY(before.contains("\"version\":1") && !before.contains("rules"));
    }

    void explainsBadRulesAndPaces_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << "standard-1" << "standard-9" << "\"standard-9\", from a newer";
        QTest::newRow("none") << "\"rules\"" << "\"other\"" << "no \"rules\"";
        QTest::newRow("number") << "\"standard-1\"" << "1" << "\"rules\"";
        QTest::newRow("version 1") << "\"version\":2" << "\"version\":1" << "must have version 2";
        QTest::newRow("version 3") << "\"version\":2" << "\"version\":3" << "version 3, from a newer";
        QTest::newRow("too fast") << "\"pace_ms\":3000" << "\"pace_ms\":999" << "1000 to 20000";
        QTest::newRow("too slow") << "\"pace_ms\":9000" << "\"pace_ms\":20001" << "1000 to 20000";
        QTest::newRow("text") << "\"pace_ms\":9000" << "\"pace_ms\":\"slow\"" << "\"pace_ms\"";
    }

    void explainsBadRulesAndPaces()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, cause);
        const ReadResult<Replay> replay = parseReplay(version2().replace(from, to));
        QVERIFY(!replay);
        QVERIFY2(replay.error().cause.contains(cause), qPrintable(replay.error().cause));
        QCOMPARE(replay.error().line, 1);
    }

    void roundTripsWholeMatches()
    {
        for (int seed = 0; seed < 5; ++seed) {
            Replay replay = simulate(duelSetup(seed, defaultLoadout, {Ability::Hint}),
                                     {botsOfLevel(3)(1), botsOfLevel(3)(2)});
            replay.setup.seed = ~std::uint64_t{0} - seed;
            replay.setup.seats[red] = {"\"Zoë\" \\ 数独", 0, defaultLoadout, 0, true};
            for (const Action &action :
                 {Action(action::Clear{Cell(8, 8)}), Action(action::Left{}), Action(action::Void{})})
                replay.commands.push_back({300s, 299s, blue, action});
            QCOMPARE(parseReplay(formatReplay(replay)).value(), replay);
        }
    }

    void lastLineMayBeCutAnywhere()
    {
        const QString text = version1().trimmed();
        for (qsizetype length = text.lastIndexOf(u'\n'); length < text.size(); ++length)
            QCOMPARE(parseReplay(text.left(length)).value().commands.size(), 4U);
    }

    void namesTheLineAndTheCause_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("format") << "sudoduel-replay" << "other" << 1 << "not a SudoDuel replay";
        QTest::newRow("version") << "\"version\":1" << "\"version\":2" << 1 << "newer";
        QTest::newRow("mode") << "\"duel\"" << "\"chess\"" << 1 << "chess";
        QTest::newRow("clash") << "8...2" << "88..2" << 1 << "r1c1 and r1c2";
        QTest::newRow("tier") << "\"shield\"" << "\"rotate\"" << 1 << "two abilities";
        QTest::newRow("teams") << "\"team\":1" << "\"team\":0" << 1 << "teams";
        QTest::newRow("cut in the middle") << "\"digit\":6}" << "\"dig" << 3 << "JSON";
        QTest::newRow("cell") << "r1c3" << "r0c3" << 3 << "\"cell\"";
        QTest::newRow("digit") << "\"digit\":6" << "\"digit\":6.5" << 3 << "\"digit\"";
        QTest::newRow("seat") << "\"seat\":1" << "\"seat\":2" << 3 << "\"seat\"";
        QTest::newRow("order") << "2100" << "1499" << 3 << "backwards";
        QTest::newRow("verb") << "resign" << "dance" << 6 << "dance";
    }

    void namesTheLineAndTheCause()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const int, line);
        QFETCH(const QString, cause);
        const ReadResult<Replay> replay = parseReplay(version1().replace(from, to));
        QVERIFY(!replay);
        QVERIFY2(replay.error().cause.contains(cause), qPrintable(replay.error().cause));
        QCOMPARE(replay.error().line, line);
    }

    void savingCreatesTheFolderAndNeverOverwrites()
    {
        const QTemporaryDir temporary;
        const DataFolder folder(temporary.filePath("new/deep"));
        Replay replay = parseReplay(version1()).value();
        replay.setup.seats[red].name = "../../x";
        const QString first = folder.saveReplay(replay).value();
        QVERIFY(folder.saveReplay(replay).value() != first);
        QCOMPARE(QDir(folder.pathOf("replays")).entryList(QDir::Files).size(), 2);
        QCOMPARE(readReplayFile(first).value(), replay);
    }

    void failedSaveSaysWhy()
    {
        const QTemporaryDir temporary;
        QVERIFY(saveFile(temporary.filePath("replays"), "a file where the folder belongs"));
        QVERIFY(DataFolder(temporary.path())
                    .saveReplay({exampleSetup(), {}})
                    .error()
                    .contains("could not be saved"));
    }

    void secondCopyOnlyBorrowsTheFolder()
    {
        const QTemporaryDir temporary;
        const DataFolder first(temporary.path());
        QVERIFY(!first.isBorrowed());
        QVERIFY(DataFolder(temporary.path()).isBorrowed());
        QVERIFY(DataFolder(temporary.path()).isBorrowed());
    }
};

QTEST_GUILESS_MAIN(ReplayFileTest)
#include "replay_file_test.moc"
