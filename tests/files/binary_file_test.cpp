#include "app/files/any_file.h"
#include "app/files/puzzles/puzzle_writer.h"
#include "tests/support/binary_samples.h"
#include "tests/support/filled_tanks.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

BinaryRecord firstOf(const QString &text)
{
    return parseBinaryPuzzles(text).value().front();
}

/// The text with every match of a pattern replaced; ^ and $ match at each line.
QString edited(const QString &text, const QString &pattern, const QString &replacement)
{
    return QString(text).replace(QRegularExpression(pattern, QRegularExpression::MultilineOption),
                                 replacement);
}

template <typename Value>
QString errorOf(const ReadResult<Value> &result)
{
    return result ? QString() : result.error().inFile("text");
}

QString square(int side)
{
    return "binairo\n" + (QString(side, u'.') + '\n').repeated(side);
}

} // namespace

class BinaryFileTest : public QObject
{
    Q_OBJECT

private slots:
    void readsABinairo()
    {
        const Binairo binairo = std::get<Binairo>(firstOf(binairoText).puzzle);
        QCOMPARE(formatCells(binairo, binairo.clues), ".0..0.0..0..1..0.1.1..0...0...1.....");
        QVERIFY(binairo.distinct);
        QCOMPARE(formatPuzzle(binairo), binairoText);
        QVERIFY(
            !std::get<Binairo>(firstOf(edited(binairoText, "binairo", "Binairo  Repeats")).puzzle).distinct);
    }

    void readsAnAquarium()
    {
        QCOMPARE(formatPuzzle(firstOf(aquariumText).puzzle),
                 "aquarium\n4 2 2 4 4 3\n1 a a a a a b\n4 a a b b b b\n1 c a d d e e\n"
                 "5 c f f d d e\n4 c f g d d e\n4 c g g h h h\n");
    }

    void keepsAStateApartFromItsPuzzle()
    {
        const BinaryRecord aquarium = firstOf(aquariumText + aquariumState);
        QVERIFY(aquarium.puzzle == firstOf(aquariumText).puzzle);
        QCOMPARE(formatCells(aquarium.puzzle, aquarium.entries), "x....~" + QByteArray(24, '.') + "~.....");
        QVERIFY(aquarium.entries[Spot(0, 5)] == Bit::One);

        const BinaryRecord binairo =
            firstOf(binairoText + "\nState:\n10.10.\n" + QByteArray("......\n").repeated(5));
        QCOMPARE(formatCells(binairo.puzzle, binairo.entries), "1..1" + QByteArray(32, '.'));
    }

    void readsUnrulyIds()
    {
        const BinaryRecord record = firstOf("8x8dn:zZCci");
        const auto &binairo = std::get<Binairo>(record.puzzle);
        QVERIFY(!binairo.distinct);
        QCOMPARE(formatCells(binairo, binairo.clues), QByteArray(52, '.') + "1..0" + QByteArray(8, '.'));
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("clean");
        const auto both = [](const char *name, const auto &change) {
            QTest::addRow("binairo, %s", name)
                << QString(change(QString(binairoText))) << QString(binairoText);
            QTest::addRow("aquarium, %s", name)
                << QString(change(QString(aquariumText))) << QString(aquariumText);
        };
        both("upper case", [](const QString &text) { return text.toUpper(); });
        both("titles",
             [](const QString &text) { return "Puzzle 1\n2024-01-10\n=====\n" + text + "By Ann\n"; });
        both("title below",
             [](const QString &text) { return edited(text, "([om])$", "\\1\n10x10\nMonday"); });
        both("header twice",
             [](const QString &text) { return text.section(u'\n', 0, 0) + "\n---\n\n" + text; });
        both("size", [](const QString &text) { return edited(text, "([om])$", "\\1 6×6:"); });
        both("comments",
             [](const QString &text) { return "# aquarium\n" + edited(text, "\n", " # 1\n// 2\n"); });
        both("double spaced", [](const QString &text) { return edited(text, "\n", "\n\n"); });
        both("indented", [](const QString &text) { return edited(text, "^", "\t  "); });
        both("rules", [](const QString &text) { return edited(text, "\n", "\n------\n"); });
        both("full width",
             [](const QString &text) { return QString(text).replace(u'1', u'１').replace(u'a', u'ａ'); });

        const auto binairo = [](const char *name, const QString &text) {
            QTest::newRow(name) << text << QString(binairoText);
        };
        const QString commas = edited(binairoText, "([.01])(?!$)", "\\1,");
        binairo("commas", commas);
        binairo("spaces", edited(commas, ",", " "));
        binairo("empty fields", edited(commas, "\\.", ""));
        binairo("empty tabbed fields", edited(edited(commas, "\\.", ""), ",", "\t"));
        binairo("padded sheet", edited(commas, "\n", ",,,\n") + ",,,,,,,,\n");
        binairo("decimals", edited(edited(commas, "\\.", ""), "(\\d)", "\\1.0"));
        for (const char *blank : {"-", "_", "x", "*", "?", "·"})
            binairo(blank, edited(binairoText, "\\.", blank));
        binairo("id", binairoId);
        binairo("id under a title", "Binairo\nPuzzle #3 " + binairoId + " (easy)");
        binairo("link", "https://example.org/unruly.html#" + edited(binairoId, ":", "%3A"));

        const auto aquarium = [](const char *name, const QString &text) {
            QTest::newRow(name) << text << QString(aquariumText);
        };
        aquarium("sheet with a corner", edited(edited(aquariumText, "^4 2", " 4 2"), " ", ";"));
        aquarium("long labels", edited(aquariumText, " ([a-h])", " tank\\1"));
        aquarium("numbers as labels", edited(edited(aquariumText, " b", " 10"), " c", " 1"));
        aquarium("labels run together", edited(aquariumText, "(?<=[a-h]) ", ""));
        aquarium("bar after the total", edited(aquariumText, "^(\\d) (?=[a-h])", "\\1 | "));
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QString, text);
        QFETCH(QString, clean);
        const ReadResult<OpenedFile> file = parseAnyFile(text);
        QCOMPARE(errorOf(file), "");
        const auto &records = std::get<BinaryRecords>(*file);
        QCOMPARE(records.size(), 1U);
        QCOMPARE(formatPuzzle(records.front().puzzle), formatPuzzle(firstOf(clean).puzzle));
    }

    void namesTheCauseAndTheLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString &text, int line, const char *cause) {
            QTest::addRow("%s, line %d", cause, line) << text << line << cause;
        };
        row(edited(binairoText, "^\\.0\\.\\.0\\.", ".0..0"), 2, "has 5 cell");
        row(edited(binairoText, "^1\\.\\.0\\.1", "1..0.11"), 4, "has 7 cell");
        row(edited(binairoText, "^1\\.\\.0\\.1", "1."), 4, "has 2 cell");
        row(edited(binairoText, "^1\\.\\.0\\.1", "1..O.l"), 4, "\"O\" is not 0, 1");
        row(binairoText.chopped(7), 1, "has 5 row");
        row(binairoText + "1.....\n", 1, "has 7 row");
        row(binairoText + "\n1.....\n", 9, "belongs to no puzzle");
        row(binairoText + '\n' + edited(aquariumText, "aquarium", "aquarum"), 10, "belongs to no puzzle");
        row("binairo\n\n" + aquariumText, 1, "No rows");
        row(edited(binairoText, "binairo", "Monday's Takuzu"), 0, "Put \"binairo\"");
        row(edited(aquariumText, "aquarium\n", ""), 0, "Put \"aquarium\"");
        row(square(7), 1, "7 wide, which is odd");
        row(square(4), 1, "4 wide");
        row(square(1000), 1, "1000 wide");
        row("binairo\n" + QString(100'000, u'.'), 2, "longer than the limit");
        row(edited(binairoText, "binairo", "binairo 8x8"), 1, "size as 8x8");
        row(binairoText + "state\n.1....\n" + QByteArray("......\n").repeated(5), 9, "clue at r1c2");

        row(edited(aquariumText, "^5 d h", "5 d"), 6, "has 5 tank label");
        row(edited(aquariumText, "^4 2 2", "4 2"), 2, "has 5 column total");
        row(edited(aquariumText, "^4 2 2.*\n", ""), 2, "must come before");
        row(edited(aquariumText, "^5 d", "? d"), 6, "\"?\" stands where a total");
        row(edited(aquariumText, "f f f", "f f b"), 8, "\"b\" is in two pieces: r6c6 is not joined to r1c1");
        row(edited(aquariumText, "^5", "6"), 2, "rows add up to 20, and the columns to 19");
        row(edited(aquariumText, "^5", "7"), 6, "total 7 is larger");
        row(edited(aquariumText, "^5", "99999999999"), 6, "total 99999999999 is larger");
        row("aquarium\n" + QString("0 ").repeated(16) + ("\n0" + QString(" a").repeated(16)).repeated(16), 1,
            "16 wide");
        row(aquariumText + aquariumState.chopped(7), 9, "has 5 row");
        row(aquariumText + edited(aquariumState, "x", "w"), 10, "\"w\" is not x, ~");

        row("8x6:zx", 1, "must be square");
        row("7x7:zy", 1, "which is odd");
        row("99999999999x99999999999:a", 1, "99999999999 wide");
        row("6x6:za", 1, "has 25 cell");
        row("6x6:z3l", 1, "\"3\" has no meaning");
        row("8x8dn#12345", 1, "random seed");

        row(binairoText + exampleLine, 8, "like a Sudoku");
        row(exampleLine + ('\n' + binairoId), 1, "like a Sudoku");
        row(aquariumText + '\n' + formatAsGrid(gridOf(exampleLine)), 10, "like a Sudoku");
    }

    void namesTheCauseAndTheLine()
    {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const ReadResult<OpenedFile> file = parseAnyFile(text);
        QVERIFY(!file);
        QVERIFY2(file.error().cause.contains(cause), qPrintable(file.error().cause));
        QCOMPARE(file.error().line, line);
    }

    void readsBackWhatItWrites()
    {
        Aquarium cells{15};
        for (const Spot spot : spotsWithin(cells.side))
            cells.tanks[spot] = static_cast<std::uint8_t>(spot.index());
        Binairo sparse{14, {}, false};
        sparse.clues[Spot(1, 11)] = Bit::One;
        const BinaryRecords binairos{{sparse}, {Binairo{6}}, firstOf(binairoText)};
        const BinaryRecords mixed{{cells}, {sparse}, firstOf(aquariumText)};
        for (const auto &[records, format] : {std::pair(binairos, PuzzleFormat::Line),
                                              {binairos, PuzzleFormat::Csv},
                                              {mixed, PuzzleFormat::Grid},
                                              {mixed, PuzzleFormat::Csv}}) {
            const ReadResult<BinaryRecords> again =
                parseBinaryPuzzles(formatBinaryPuzzles(records, format).value());
            QCOMPARE(errorOf(again), "");
            QVERIFY(std::ranges::equal(records, *again, {}, &BinaryRecord::puzzle, &BinaryRecord::puzzle));
        }
        QVERIFY(!formatBinaryPuzzles(mixed, PuzzleFormat::Line));
    }

    void isRefusedByNameWhereASudokuIsNeeded()
    {
        QVERIFY(parsePuzzles(binairoId).error().cause.contains("a Binairo"));
        QVERIFY(parsePuzzles(aquariumText).error().cause.contains("an Aquarium"));
        QVERIFY(!looksLikeBinaryPuzzles("# binairo\nMy aquarium\n3x3:zzzc\n" + QString(exampleLine)));
    }

    /// Progress is the share of the bound that has been spent, so a search with no bound would show none.
    void aLongExaminationIsBoundedAndShowsProgress()
    {
        Random random(3);
        Aquarium puzzle = filled(15, bricks(), random).puzzle;
        ++puzzle.totals[1][5];
        --puzzle.totals[1][8];
        std::stop_source stop;
        double progress = 0;
        examine(puzzle, stop.get_token(), [&](double share) {
            progress = share;
            stop.request_stop();
        });
        QVERIFY(progress > 0 && progress < 1);
    }

    void explainsWhyAPuzzleCannotBePlayed()
    {
        const auto reason = [](const QString &text) {
            return explainUnplayable(firstOf(text).puzzle).value_or("none");
        };
        QCOMPARE(reason(binairoText), "none");
        QCOMPARE(reason(aquariumText), "none");
        QVERIFY(reason(square(6)).contains("more than one solution"));
        QVERIFY(reason(edited(binairoText, "^1\\.{5}", "111..."))
                    .contains(QRegularExpression("r6c1.*r6c2.*r6c3")));
        QVERIFY(reason(edited(aquariumText, " [a-h]", " a")).contains("no solution"));
        QVERIFY(
            reason("binairo repeats\n" + QString("010101\n101010\n").repeated(3)).contains("already solved"));
    }
};

QTEST_GUILESS_MAIN(BinaryFileTest)
#include "binary_file_test.moc"
