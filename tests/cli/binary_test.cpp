#include "tests/support/binary_samples.h"
#include "tests/support/program.h"

#include <QJsonArray>

using namespace sudoduel::test;

namespace {

QString outputOf(const QStringList &arguments, const QByteArray &input = {})
{
    return Program(cli(arguments), input).finalOutput();
}

QStringList cellsOfCost(const QJsonObject &hints, int cost)
{
    QStringList names;
    for (const QJsonValue cell : hints["cells"].toArray()) {
        if (cell["cost"] == cost)
            names.append(cell["cell"].toString());
    }
    return names;
}

} // namespace

class CliBinaryTest : public QObject
{
    Q_OBJECT

private slots:
    void solvePrintsALinePerPuzzle()
    {
        Program unique(cli({"solve", "-"}), binairoText + '\n' + aquariumText + aquariumState);
        QCOMPARE(unique.finalOutput(),
                 "100101011010101001010101010110101010\nxxxxx~xx~~~~~xxxxx~~~~~x~~x~~x~xx~~~\n");
        QCOMPARE(unique.exitCode(), 0);
        QVERIFY(outputOf({"solve", "--pretty", "-"}, aquariumText).startsWith("x x x x x ~\n"));

        Program broken(cli({"solve", "-"}), "6x6:zl\n6x6:aaazi");
        QCOMPARE(broken.finalOutput(), "multiple\nnone\n");
        QCOMPARE(broken.exitCode(), 1);
        QVERIFY(broken.errors().contains(":2: The clues clash: r1c1"));
    }

    void generateDependsOnTheSeedAlone()
    {
        for (const QString kind : {"binairo", "aquarium"}) {
            const auto generate = [&kind](const QString &seed, const QString &jobs) {
                return outputOf({"generate", "--kind", kind, "--size", "6", "--grade", "medium", "--count",
                                 "9", "--seed", seed, "--jobs", jobs});
            };
            const QString puzzles = generate("1", "1");
            QCOMPARE(puzzles.count("\n\n" + kind + '\n'), 8);
            QCOMPARE(generate("1", "3"), puzzles);
            QVERIFY(generate("2", "1") != puzzles);
            QCOMPARE(outputOf({"grade", "-"}, puzzles.toUtf8()).count("\"medium\""), 9);

            const QByteArray usual = outputOf({"generate", "--kind", kind, "--seed", "1"}).toUtf8();
            QCOMPARE(outputOf({"solve", "-"}, usual).trimmed().size(), 100);
            QCOMPARE(Program(cli({"grade", "-"}), usual).json()["grade"], "easy");
        }
    }

    void convertKeepsThePuzzle()
    {
        QCOMPARE(outputOf({"convert", "-", "--to", "line"}, binairoText), binairoId + '\n');
        QCOMPARE(outputOf({"convert", "-", "--to", "grid"}, binairoId), binairoText);
        QVERIFY(outputOf({"convert", "-", "--to", "csv"}, aquariumText)
                    .startsWith("aquarium\n,4,2,2,4,4,3\n1,a,"));
    }

    void gradeCountsEveryStep()
    {
        const QJsonObject grading = Program(cli({"grade", "-"}), binairoText).json();
        QCOMPARE(grading["clues"], 11);
        QCOMPARE(grading["simple"].toInt() + grading["complex"].toArray().size(), 25);
        QVERIFY(grading["score"].isDouble() && grading["techniques"].isObject());
        QCOMPARE(Program(cli({"grade", "-"}), "6x6:zl").json()["error"], "multiple");
    }

    void hintListsEveryEmptyCell()
    {
        const QJsonObject hints = Program(cli({"hint", "-"}), binairoText).json();
        QCOMPARE(hints["cells"].toArray().size(), 25);
        QCOMPARE(cellsOfCost(hints, 1), (QStringList{"r1c4", "r4c4"}));
        QCOMPARE(cellsOfCost(hints, 2), (QStringList{"r3c2", "r3c5", "r4c3"}));
        QCOMPARE(hints["cells"][2].toObject(), (QJsonObject{{"cell", "r1c4"},
                                                            {"bin", 0},
                                                            {"cost", 1},
                                                            {"kind", "fill"},
                                                            {"value", 1},
                                                            {"technique", QJsonValue()},
                                                            {"constraints", QJsonArray{"run col 4 1 0"}}}));
        QCOMPARE(cellsOfCost(Program(cli({"hint", "-"}), aquariumText).json(), 2).size(), 23);
    }

    void hintTakesEntries()
    {
        const auto hint = [](const QByteArray &text, const QString &entries) {
            return Program(cli({"hint", "-", "--entries", entries}), text).json();
        };
        QCOMPARE(hint(binairoText, "r1c4=0,r4c4=1")["wrong"].toArray(), QJsonArray{"r1c4"});
        QCOMPARE(hint(aquariumText, "r1c1=~,r1c2=x,r1c3=0,r1c6=1")["wrong"].toArray(), QJsonArray{"r1c1"});
        QCOMPARE(hint(aquariumText + aquariumState, "r1c2=x")["cells"].toArray().size(), 32);
    }

    void refusesWhatDoesNotApply_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *command, const QByteArray &input, const char *message) {
            QTest::newRow(command) << command << input << message;
        };
        row("generate --kind kakuro", {}, "sudoku, binairo or aquarium");
        row("generate --kind binairo --size 7", {}, "must be even, from 6 to 14");
        row("generate --kind aquarium --size 16", {}, "from 6 to 15");
        row("generate --kind aquarium --grade expert", {}, "easy, medium or hard");
        row("generate --kind binairo --clues 20", {}, "only to a Sudoku");
        row("convert - --to sdk", binairoText, "\"sdk\" cannot hold a Binairo");
        row("convert - --to line", aquariumText, "\"line\" cannot hold an Aquarium");
        row("hint - --marks r1c1=1", binairoText, "--marks applies only");
        row("hint - --entries r1c1=x", binairoText, "\"r1c1=x\" is not one");
        row("hint - --entries r7c1=0", aquariumText, "r7c1 is outside");
        row("hint - --entries r1c2=1", binairoText, "r1c2 holds a clue");
        row("solve -", binairoText.chopped(2), "standard input:7: This row has 5");
    }

    void refusesWhatDoesNotApply()
    {
        QFETCH(QString, command);
        QFETCH(QByteArray, input);
        QFETCH(QString, message);
        Program program(cli(command.split(u' ')), input);
        QCOMPARE(program.exitCode(), 2);
        QCOMPARE(program.output(), "");
        QVERIFY2(program.errors().contains(message), qPrintable(program.errors()));
    }

    void aMistypedPuzzleIsRefusedWithItsLikelySlip()
    {
        for (const QString command : {"solve", "grade", "hint"}) {
            Program refusal(cli({command, "-"}),
                            QByteArray(aquariumText).replace("4 2 2 4 4 3", "4 2 4 2 4 3"));
            QCOMPARE(refusal.exitCode(), 1);
            QVERIFY(refusal.errors().contains("Have the totals of column 3 and column 4 changed places?"));
        }
        Program several(cli({"solve", "-"}), "6x6:zl");
        QCOMPARE(several.exitCode(), 1);
        QVERIFY(several.errors().contains("Two solutions differ at r"));
    }
};

QTEST_GUILESS_MAIN(CliBinaryTest)
#include "binary_test.moc"
