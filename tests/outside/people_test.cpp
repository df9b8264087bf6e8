// Compares the model of people with real solving times. SUDODUEL_DATA names the folder that holds them;
// docs/testing.md says what belongs in it. Without it, all of this skips.

#include "core/people/pace.h"
#include "tests/support/human_times.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

class HumanTimesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsEmpty("SUDODUEL_DATA"))
            QSKIP("SUDODUEL_DATA names no folder of outside data");
    }

    void predictsThePuzzlesThatItWasNotFittedTo()
    {
        const std::vector<HumanTime> times =
            readHumanTimes(qEnvironmentVariable("SUDODUEL_DATA").toStdString());
        QCOMPARE(times.size(), 779U);
        Comparison unseen;
        for (std::size_t row = 1; row < times.size(); row += 2) {
            const std::chrono::duration<double> predicted = predictedTime(times[row].puzzle, ordinaryPace);
            unseen.add(predicted.count(), times[row].seconds);
        }
        qInfo() << "rank correlation" << unseen.rankCorrelation() << "median ratio" << unseen.medianRatio();
        QVERIFY(unseen.rankCorrelation() > 0.70);
        QVERIFY(unseen.medianRatio() >= 0.9 && unseen.medianRatio() <= 1.1);
    }
};

QTEST_APPLESS_MAIN(HumanTimesTest)
#include "people_test.moc"
