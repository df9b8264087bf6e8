#include "tests/fuzz/mutator.h"
#include "tests/fuzz/targets.h"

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
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"
