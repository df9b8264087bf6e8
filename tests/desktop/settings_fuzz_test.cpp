#include "app/desktop/kit/preferences/settings.h"
#include "tests/fuzz/mutator.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

class SettingsFuzzTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsReadSurvivesASave_data()
    {
        QTest::addColumn<QString>("release");
        for (const char *release : {"version-1", "version-2"})
            QTest::newRow(release) << release;
    }

    /// Whatever is made of a damaged file, saving a change keeps it: options and key bindings alike.
    void whatIsReadSurvivesASave()
    {
        QFETCH(const QString, release);
        QTest::failOnWarning(QRegularExpression("QSettings"));
        QFile released(release + "/player/settings.ini");
        QVERIFY(released.open(QIODevice::ReadOnly));
        const QByteArray seed = released.readAll();
        Random random(1);
        const int rounds = std::max(150, qEnvironmentVariableIntValue("SUDODUEL_ROUNDS"));
        int faultless = 0;
        for (int round = 0; round < rounds; ++round) {
            const QByteArray bytes = mutated(seed, random);
            const QTemporaryDir place;
            const DataFolder folder(place.path());
            QVERIFY(saveFile(folder.pathOf("settings.ini"), bytes).has_value());

            Settings before(folder);
            faultless += before.problems().isEmpty() ? 1 : 0;
            before.setAutoClean(!before.autoClean());
            const Settings after(folder);
            QVERIFY2(after.autoClean() == before.autoClean() && after.name() == before.name()
                         && after.look() == before.look() && after.bindings() == before.bindings(),
                     bytes.toPercentEncoding(" =[]\n"));
        }
        QVERIFY(faultless > 0 && faultless < rounds);
    }
};

QTEST_MAIN(SettingsFuzzTest)
#include "settings_fuzz_test.moc"
