// Follows the hints through other people's Binairos. SUDODUEL_DATA names the folder that holds them;
// docs/testing.md says what belongs in it. Without it, all of this skips.

#include "app/files/puzzles/binary_file.h"
#include "app/files/text/text_file.h"
#include "tests/support/binary_walk.h"
#include "tests/support/program.h"

#include <QDir>
#include <QStandardPaths>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

void verifyHintsSolve(const QString &text, int count)
{
    const ReadResult<BinaryRecords> records = parseBinaryPuzzles(text);
    QVERIFY(records);
    QCOMPARE(std::ssize(*records), count);
    int largest = 0;
    for (const BinaryRecord &record : *records) {
        const QByteArray shown = formatPuzzle(record.puzzle);
        QVERIFY2(solve(record.puzzle).count == 1, shown);
        BinaryPosition position = startOf(record.puzzle);
        largest = std::max(largest, std::ranges::max(followHints(position)));
        QVERIFY2(position.board == position.solution && clashesIn(record.puzzle, position.board).empty(),
                 shown);
    }
    qInfo() << count << "puzzles; largest cost" << largest;
}

} // namespace

class BinairoTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("SUDODUEL_DATA"))
            QSKIP("SUDODUEL_DATA names no folder of outside data");
    }

    void hintsAloneSolveThePublishedPuzzles()
    {
        const QDir folder(qEnvironmentVariable("SUDODUEL_DATA"));
        verifyHintsSolve(readTextFile(folder.filePath("binairo-published.txt")).value(), 50);
    }

    void hintsAloneSolveUnrulysPuzzles()
    {
        // Debian keeps games off some users' paths.
        QString unruly = QStandardPaths::findExecutable("sgt-unruly");
        if (unruly.isEmpty())
            unruly = "/usr/games/sgt-unruly";
        QString ids;
        // Its difficulties are trivial, easy and normal; u asks for distinct lines.
        for (const char *size : {"6x6", "8x8", "10x10", "12x12", "14x14"}) {
            for (const char *options : {"dt", "de", "dn", "ude", "udn"})
                ids += Program({unruly, "--generate", "8", QString(size) + options}).finalOutput();
        }
        verifyHintsSolve(ids, 200);
    }
};

QTEST_GUILESS_MAIN(BinairoTest)
#include "binairo_test.moc"
