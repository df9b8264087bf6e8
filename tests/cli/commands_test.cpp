#include "tests/support/fixtures.h"
#include "tests/support/loopback.h"
#include "tests/support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QStringList bot(const QTemporaryDir &folder, const QStringList &arguments)
{
    return cli(QStringList{"bot", "--interface", loopback().name(), "--data-dir", folder.path()} + arguments);
}

} // namespace

class CliTest : public QObject
{
    Q_OBJECT

private slots:
    void solvePrintsALinePerPuzzle()
    {
        const QByteArray none =
            "..65.84..52...1....78.....1..4.1..8.9..823..5.5..9.6..13....25........74..52.63..";
        Program mixed(cli({"solve", "-"}), exampleLine + ('\n' + none) + '\n' + QByteArray(81, '.'));
        QCOMPARE(mixed.finalOutput(), exampleSolutionLine + QString("\nnone\nmultiple\n"));
        QCOMPARE(mixed.exitCode(), 1);
        Program pretty(cli({"solve", "--pretty", "-"}), exampleLine);
        QVERIFY(pretty.finalOutput().startsWith("8 5 6 | 7 2 4 | 9 1 3\n"));
        QCOMPARE(pretty.exitCode(), 0);
    }

    void generateDependsOnTheSeedAlone()
    {
        const auto generate = [](const QString &seed, const QString &jobs) {
            return Program(cli({"generate", "--count", "70", "--seed", seed, "--jobs", jobs})).finalOutput();
        };
        const QString puzzles = generate("1", "1");
        QCOMPARE(puzzles.count(u'\n'), 70);
        QCOMPARE(generate("1", "3"), puzzles);
        QVERIFY(generate("2", "1") != puzzles);
        QCOMPARE(Program(cli({"solve", "-"}), puzzles.toUtf8()).exitCode(), 0);
    }

    void evenPairsTakeEquallyLongByTheirGrades()
    {
        const auto generate = [](const QString &jobs) {
            return Program(cli({"generate", "--even", "4000,8000", "--count", "3", "--seed", "1", "--jobs",
                                jobs}))
                .finalOutput();
        };
        const QString pairs = generate("1");
        QCOMPARE(generate("2"), pairs);
        const auto linesOf = [&pairs](const QString &command) {
            return Program(cli({command, "-"}), pairs.toUtf8())
                .finalOutput()
                .split(u'\n', Qt::SkipEmptyParts);
        };
        const QStringList solutions = linesOf("solve");
        const QStringList grades = linesOf("grade");
        const auto secondsOf = [&grades](int line) {
            return QJsonDocument::fromJson(grades[line].toUtf8()).object().value("seconds").toDouble();
        };
        QCOMPARE(solutions.size(), 6);
        QVERIFY(solutions[0] != solutions[2]);
        for (int line = 0; line < 6; line += 2) {
            QCOMPARE(solutions[line], solutions[line + 1]);
            QVERIFY(std::abs(secondsOf(line) / secondsOf(line + 1) - 2) < 0.1);
        }
    }

    void replayPrintsTheResultOrAState()
    {
        QJsonObject result = Program(cli({"replay", "version-1.sudoduel"})).json();
        QCOMPARE(result.take("hash").toString().size(), 16);
        const auto seat = [](const char *name, int team, int points, int mistakes, int refused) {
            return QJsonObject{{"name", name},         {"team", team},         {"points", points},
                               {"filled", points / 2}, {"mistakes", mistakes}, {"refused", refused}};
        };
        QCOMPARE(result,
                 (QJsonObject{{"mode", "duel"},
                              {"over", true},
                              {"winner", 0},
                              {"reason", "resigned"},
                              {"ms", 95000},
                              {"seats", QJsonArray{seat("Red", 0, 2, 0, 1), seat("Blue", 1, 0, 1, 0)}}}));

        const QJsonObject state = Program(cli({"replay", "version-1.sudoduel", "--at", "3000"})).json();
        QCOMPARE(state["over"], false);
        QCOMPARE(state["seats"][1]["jottings"]["r1c3"], "6");
        QCOMPARE(state["seats"][1]["effects"]["freeze"]["until_ms"], 4950);
    }

    void convertRoundTripsEveryTextFormat()
    {
        const QByteArray puzzles =
            exampleLine + ('\n' + QByteArray(exampleLine).replace(0, 9, ".........")) + '\n';
        for (const char *format : {"line", "grid", "csv", "sdk", "opensudoku"}) {
            const QString converted = Program(cli({"convert", "-", "--to", format}), puzzles).finalOutput();
            QCOMPARE(Program(cli({"convert", "-", "--to", "line"}), converted.toUtf8()).finalOutput(),
                     puzzles);
        }
        Program pdf(cli({"convert", "-", "--to", "pdf"}), puzzles.repeated(4));
        QVERIFY(pdf.finalOutput().startsWith("%PDF") && pdf.output().contains("/Count 2"));
        QCOMPARE(pdf.exitCode(), 0);
    }

    void hintAndGradePrintJson()
    {
        const QByteArray puzzle =
            "1.4.9..68956.18.34..84.695151.....868..6...1264..8..97781923645495.6.823.6.854179";
        const QJsonArray cells = Program(cli({"hint", "-"}), puzzle).json()["cells"].toArray();
        QCOMPARE(cells.size(), puzzle.count('.'));
        QCOMPARE(cells.last().toObject(),
                 (QJsonObject{{"cell", "r9c3"},
                              {"bin", 1},
                              {"cost", 3},
                              {"kind", "eliminate"},
                              {"value", 2},
                              {"technique", "pointing pair"},
                              {"constraints",
                               QJsonArray{"has box 4 2", "differ r4c3 r9c3 2", "differ r6c3 r9c3 2"}}}));
        const QJsonArray marked =
            Program(cli({"hint", "-", "--marks", "r9c3=3"}), puzzle).json()["cells"].toArray();
        QCOMPARE(marked.last().toObject()["kind"].toString(), "fill");
        QCOMPARE(Program(cli({"hint", "-", "--entries", "r9c3=2"}), puzzle).json()["wrong"].toArray(),
                 QJsonArray{"r9c3"});

        const QJsonObject grade = Program(cli({"grade", "-"}), puzzle).json();
        QVERIFY(grade["grade"] == "medium" && grade["clues"] == 54 && grade["complex"][0] == 2);
        Program several(cli({"grade", "-"}), QByteArray(81, '.'));
        QCOMPARE(several.json(), (QJsonObject{{"error", "multiple"}}));
        QCOMPARE(several.exitCode(), 1);
    }

    void stepsSolveAPuzzleThatNeedsTheTechnique()
    {
        const QByteArray puzzle = Program(cli({"generate", "--technique", "XY-chain", "--seed", "1"}))
                                      .finalOutput()
                                      .trimmed()
                                      .toUtf8();
        QByteArray grid = puzzle;
        QJsonObject chain;
        for (const auto &value : Program(cli({"steps", "-"}), puzzle).json()["steps"].toArray()) {
            const QJsonObject step = value.toObject();
            QCOMPARE(step["technique"].toString().contains("single"),
                     step["eliminations"].toArray().isEmpty());
            for (const auto &fill : step["fills"].toArray())
                grid[cellNamed(fill.toString().left(4).toStdString()).index()] =
                    fill.toString().back().toLatin1();
            chain = step["technique"] == "xy-chain" ? step : chain;
        }
        QCOMPARE(grid + '\n', Program(cli({"solve", "-"}), puzzle).finalOutput().toUtf8());
        QVERIFY(chain["links"].toInt() >= 7 && chain["fills"].toArray().isEmpty());
        QVERIFY(QRegularExpression(R"(^r\dc\d=\d$)")
                    .match(chain["eliminations"].toArray().at(0).toString())
                    .hasMatch());
    }

    void badUsageExitsWith2_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("technique") << "generate --technique y-fish"
                                   << "no technique \"y-fish\". These are: pointing pair";
        QTest::newRow("command") << "dance" << "no command \"dance\"";
        QTest::newRow("option") << "solve --fast -" << "fast";
        QTest::newRow("no file") << "solve" << "FILE is missing";
        QTest::newRow("missing file") << "solve absent.txt" << "absent.txt: The file cannot be opened";
        QTest::newRow("wrong file") << "solve version-1.sudoduel" << "version-1.sudoduel:1: This is a replay";
        QTest::newRow("grade") << "generate --grade evil" << "evil";
        QTest::newRow("clues") << "generate --clues 30-20" << "--clues";
        QTest::newRow("one pace") << "generate --even 4000" << "two paces";
        QTest::newRow("paces in seconds") << "generate --even 4,8" << "from 1000 to 20000 milliseconds";
        QTest::newRow("huge pace") << "generate --even 4000,99999999999" << "from 1000 to 20000";
        QTest::newRow("slower first") << "generate --even 8000,4000" << "faster pace";
        QTest::newRow("even and grade") << "generate --even 4000,8000 --grade easy" << "--even and --grade";
        QTest::newRow("even and clues") << "generate --even 4000,8000 --clues 30" << "--even and --clues";
        QTest::newRow("even Binairo") << "generate --even 4000,8000 --kind binairo" << "only to a Sudoku";
        QTest::newRow("level") << "bot --join 127.0.0.1 --level 6" << "from 1 to 5";
        QTest::newRow("no room") << "bot" << "--host";
        QTest::newRow("address") << "bot --join 127.0.0.1:0" << "not an address";
        QTest::newRow("interface") << "bot --host --interface nowhere0" << "nowhere0";
    }

    void badUsageExitsWith2()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        Program program(cli(arguments.split(u' ')));
        QCOMPARE(program.exitCode(), 2);
        QVERIFY2(program.errors().contains(message), qPrintable(program.errors()));
        QCOMPARE(program.output(), "");
    }

    void everyCommandHasHelp()
    {
        QVERIFY(Program(cli({"--version"})).finalOutput().startsWith("sudoduel-cli "));
        for (const char *command :
             {"solve", "generate", "convert", "grade", "hint", "bot", "replay", "discover", "leaderboard"}) {
            QVERIFY(Program(cli({"--help"})).finalOutput().contains(command));
            QVERIFY(Program(cli({command, "--help"}))
                        .finalOutput()
                        .startsWith(QString("Usage: sudoduel-cli ") + command));
        }
    }

    void twoBotsPrintAndSaveTheSameResult()
    {
        const QTemporaryDir folder;
        Program host(
            bot(folder, {"--host", "--port", "0", "--level", "5", "--pace", "20", "--seconds", "30"}));
        Program guest(bot(folder, {"--join", "127.0.0.1:" + host.port(), "--level", "5", "--pace", "20"}));
        QCOMPARE(host.exitCode(), 0);
        QCOMPARE(guest.exitCode(), 0);
        QCOMPARE(host.output(), guest.output());
        QVERIFY(host.json()["reason"] == "solved" || host.json()["reason"] == "time");
        const QFileInfoList replays = QDir(folder.filePath("replays")).entryInfoList(QDir::Files);
        QCOMPARE(replays.size(), 2);
        for (const QFileInfo &replay : replays)
            QCOMPARE(Program(cli({"replay", replay.filePath()})).finalOutput(), host.output());
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "commands_test.moc"

#include <QJsonDocument>
