#include "tests/fuzz/mutator.h"
#include "tests/fuzz/targets.h"
#include "tests/support/file_contents.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

class MutationTest : public QObject
{
    Q_OBJECT

private slots:
    void readersSurvive_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(fuzzTargets()); ++index)
            QTest::newRow(fuzzTargets()[index].name) << index;
    }

    void readersSurvive()
    {
        QFETCH(const int, index);
        const FuzzTarget &target = fuzzTargets()[index];
        QVERIFY(std::ranges::all_of(target.seeds, target.run));
        Random random(index);
        constexpr int rounds = 1500;
        int accepted = 0;
        for (int round = 0; round < rounds; ++round)
            accepted += target.run(mutated(random.pick(target.seeds), random)) ? 1 : 0;
        QVERIFY(accepted > 0 && accepted < rounds);
    }

    /// Each line names a reader, and gives one of its seeds as that release encoded it.
    void theSecondReleasesMessagesKeepTheirBytes()
    {
        const QByteArrayList lines = contentsOf("version-2/messages.txt").trimmed().split('\n');
        QVERIFY(lines.size() > 50);
        for (const QByteArray &line : lines) {
            const QByteArrayList words = line.split(' ');
            const auto target = std::ranges::find_if(
                fuzzTargets(), [&words](const FuzzTarget &each) { return words[0] == each.name; });
            const QByteArray bytes = QByteArray::fromHex(words[1]);
            QVERIFY2(target != fuzzTargets().end() && target->run(bytes), line);
            // Datagrams hold nonces and the range of versions spoken, so they need only be read.
            QVERIFY2(words[0] == "presence" || words[0] == "discovery" || target->seeds.contains(bytes),
                     line);
        }
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"
