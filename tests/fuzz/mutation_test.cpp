#include "core/puzzle/random.h"
#include "tests/fuzz/targets.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QByteArray mutated(QByteArray bytes, Random &random)
{
    for (int changes = random.between(1, 3); changes > 0 && !bytes.isEmpty(); --changes) {
        const int size = static_cast<int>(bytes.size());
        const int at = random.below(size);
        const QByteArray piece = bytes.mid(random.below(size), random.between(1, 30));
        const QByteArrayList replacements{{},
                                          piece,
                                          piece.left(1),
                                          QByteArray(1, static_cast<char>(random.next())),
                                          QByteArray::number(random.between(-2, 99))};
        bytes.replace(at, random.chance(80) ? 1 : random.below(size - at), random.pick(replacements));
    }
    return bytes;
}

} // namespace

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
