// Checks against other people's puzzles and programs. SUDODUEL_DATA names the folder that holds
// them; docs/testing.md says what belongs in it. Without it, all of this skips.

#include "app/files/puzzles/puzzle_file.h"
#include "core/sudoku/grading.h"
#include "tests/support/fixtures.h"
#include "tests/support/outside_data.h"
#include "tests/support/program.h"

#include <map>
#include <numeric>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

std::vector<double> ranksOf(const std::vector<double> &values)
{
    std::vector<double> ranks;
    for (const double value : values) {
        const auto below = std::ranges::count_if(values, [value](double other) { return other < value; });
        ranks.push_back(
            static_cast<double>(2 * below + std::ranges::count(values, value) - std::ssize(values)));
    }
    return ranks;
}

/// Spearman's; the ranks above are centred on zero.
double rankCorrelation(const std::vector<double> &one, const std::vector<double> &other)
{
    const std::vector<double> x = ranksOf(one);
    const std::vector<double> y = ranksOf(other);
    const auto dot = [](const auto &a, const auto &b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

} // namespace

class CollectionsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("SUDODUEL_DATA"))
            QSKIP("SUDODUEL_DATA names no folder of outside data");
    }

    void gradesAgreeWithQqwing()
    {
        const std::map<QString, std::pair<Grade, Grade>> meanings{
            {"Simple", {Grade::Easy, Grade::Easy}},
            {"Easy", {Grade::Easy, Grade::Easy}},
            {"Intermediate", {Grade::Medium, Grade::Medium}},
            {"Expert", {Grade::Hard, Grade::Expert}}};
        const QStringList rows = Program({"qqwing", "--generate", "1000", "--csv", "--stats"})
                                     .finalOutput()
                                     .split(u'\n', Qt::SkipEmptyParts)
                                     .mid(1);
        QCOMPARE(rows.size(), 1000);
        for (const QString &row : rows) {
            const QStringList fields = row.split(u',', Qt::SkipEmptyParts);
            const Grade ours = solveByTechniques(gridOf(fields.first().toStdString())).grade;
            QVERIFY2(ours == meanings.at(fields.last()).first || ours == meanings.at(fields.last()).second,
                     qPrintable(row));
        }
    }

    void otherProgramsFilesOpen()
    {
        const std::map<QString, int> counts{{"exchange-bank-20.txt", 20},   {"gnome-sudoku-43.save", 1},
                                            {"gs6-medium.opensudoku", 100}, {"kaggle-no-header.csv", 4},
                                            {"ksudoku-22.12.ksudoku", 1},   {"qqwing-compact.txt", 3},
                                            {"qqwing-readable.txt", 3},     {"qqwing.csv", 3},
                                            {"sadman-full.sdk", 1},         {"snow2005.sdm", 100}};
        for (const auto &[name, count] : counts) {
            const ReadResult<PuzzleRecords> records =
                readPuzzleFile(dataFolder().filePath("formats/" + name));
            QVERIFY2(records && std::ssize(*records) == count, qPrintable(name));
            for (const PuzzleRecord &record : *records)
                QVERIFY2(!explainUnplayable(record.clues), qPrintable(name));
        }
        const QStringList ids = linesOf("formats/sgt-solo-ids.txt");
        QCOMPARE(ids.size(), 5);
        for (qsizetype index = 0; index < ids.size(); ++index) {
            const ReadResult<PuzzleRecords> records = parsePuzzles(ids[index]);
            QVERIFY(index < 2 ? records && !explainUnplayable(records->front().clues)
                              : !records && records.error().cause.contains("does not play"));
        }
    }

    void hodokusLibraryOpensWhole()
    {
        const auto positions = std::ranges::count_if(
            linesOf("hodoku-reglib-1.3.txt"), [](const QString &line) { return line.startsWith(u':'); });
        const ReadResult<PuzzleRecords> records =
            readPuzzleFile(dataFolder().filePath("hodoku-reglib-1.3.txt"));
        QVERIFY(records);
        QCOMPARE(std::ssize(*records), positions);
    }

    void scoreFollowsTheRatings()
    {
        std::vector<double> scores;
        std::vector<double> ratings;
        for (const QString &line : linesOf("exchange-rated.txt")) {
            const QStringList fields = line.split(u' ', Qt::SkipEmptyParts);
            scores.push_back(gradePuzzle(gridOf(fields[1].toStdString())).score);
            ratings.push_back(fields[2].toDouble());
        }
        QVERIFY(!scores.empty());
        qInfo() << "rank correlation" << rankCorrelation(scores, ratings);
        QVERIFY(rankCorrelation(scores, ratings) >= 0.6);
    }
};

QTEST_GUILESS_MAIN(CollectionsTest)
#include "collections_test.moc"
