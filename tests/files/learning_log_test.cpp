#include "app/common/learning_log.h"
#include "core/learn/needs.h"
#include "tests/support/fake_clock.h"
#include "tests/support/file_contents.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct Store
{
    LearningProgress reopened() const { return LearningLog(folder, clock).progress(); }

    QTemporaryDir place;
    DataFolder folder{place.path()};
    QString path = folder.pathOf("learning.jsonl");
    FakeClock clock;
};

} // namespace

class LearningLogTest : public QObject
{
    Q_OBJECT

private slots:
    void readsTheExample()
    {
        const Store store;
        QVERIFY(QFile::copy("learning-1.jsonl", store.path));
        const LearningLog log(store.folder, store.clock);
        QCOMPARE(log.warning(), QString());
        const Day newYear = std::chrono::year(2027) / 1 / 1;
        QVERIFY(log.progress().of(Basic::Rules).isLessonDone);
        QCOMPARE(log.progress().of(Basic::HiddenInLine).trouble, 21s);
        QCOMPARE(log.progress().of(Technique::Pointing),
                 (TopicProgress{true, true, {7, 1}, {}, 2, newYear + std::chrono::days(4), 0s}));
        QCOMPARE(log.progress().of(Technique::XWing),
                 (TopicProgress{true, false, {2, 2}, {1, 0}, 0, newYear, 96s}));
    }

    void keepsEveryChange()
    {
        const Store store;
        LearningLog log(store.folder, store.clock);
        QVERIFY(!QFile::exists(store.path));
        log.finishLesson(Basic::NakedSingle);
        QCOMPARE(store.reopened(), log.progress());
        log.noticeGame(std::array{Need{Technique::XWing, 1, 1, 30s}, Need{Basic::HiddenInBox, 9, 0, 8s}});
        QCOMPARE(store.reopened(), log.progress());
        for (int answer = 0; answer < answersToPass; ++answer)
            log.answerDrill(Technique::XWing, true);
        QCOMPARE(store.reopened(), log.progress());
        QCOMPARE(store.reopened().of(Technique::XWing).due, log.today() + gapsAfterPasses.front());
    }

    void staysSmall()
    {
        const Store store;
        LearningLog log(store.folder, store.clock);
        for (int answer = 0; answer < LearningLog::mostAddedLines + 10; ++answer)
            log.answerDrill(Technique::Pointing, true);
        QVERIFY(contentsOf(store.path).count('\n') < 10);
        QCOMPARE(store.reopened().of(Technique::Pointing).answers.right, LearningLog::mostAddedLines + 10);
    }

    void namesAndKeepsWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << contentsOf("learning-1.jsonl").left(30) << "damaged";
        QTest::newRow("newer") << QByteArray(R"({"topic":"x-wing","version":2})") << "newer version";
        QTest::newRow("unknown topic") << QByteArray(R"({"topic":"exocet","version":1})") << "exocet";
        QTest::newRow("no such day")
            << contentsOf("learning-1.jsonl").split('\n')[1].replace("01-05", "02-30") << "2027-02-30";
    }

    void namesAndKeepsWhatItCannotRead()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, cause);
        const Store store;
        QVERIFY(saveFile(store.path, contentsOf("learning-1.jsonl") + line));
        LearningLog log(store.folder, store.clock);
        QVERIFY2(log.warning().startsWith("learning.jsonl:6: ") && log.warning().contains(cause),
                 qPrintable(log.warning()));
        QCOMPARE(log.progress().of(Technique::XWing).trouble, 96s);
        log.finishLesson(Basic::LastCell);
        QVERIFY(contentsOf(store.path).split('\n').contains(line));
        QCOMPARE(store.reopened(), log.progress());
    }

    void neverReplacesWhatItCouldNotOpen()
    {
        const Store store;
        QVERIFY(QDir().mkdir(store.path));
        LearningLog log(store.folder, store.clock);
        const QSignalSpy failures(&log, &LearningLog::failed);
        QVERIFY(log.warning().startsWith("learning.jsonl: "));
        QVERIFY(QDir().rmdir(store.path) && QFile::copy("learning-1.jsonl", store.path));
        log.finishLesson(Basic::LastCell);
        QCOMPARE(failures.size(), 1);
        QVERIFY(log.progress().of(Basic::LastCell).isLessonDone);
        QCOMPARE(contentsOf(store.path), contentsOf("learning-1.jsonl"));
    }

    void catchesUpAfterAFailure()
    {
        const Store store;
        LearningLog log(store.folder, store.clock);
        const QSignalSpy failures(&log, &LearningLog::failed);
        QVERIFY(QDir().mkdir(store.path));
        log.finishLesson(Basic::Rules);
        log.finishLesson(Basic::LastCell);
        QCOMPARE(failures.size(), 1);
        QVERIFY(QDir().rmdir(store.path));
        log.finishLesson(Basic::HiddenInBox);
        QCOMPARE(store.reopened(), log.progress());
    }

    void aSecondCopyWritesNothing()
    {
        const Store store;
        const DataFolder borrowed(store.place.path());
        LearningLog log(borrowed, store.clock);
        log.finishLesson(Basic::Rules);
        QVERIFY(log.progress().of(Basic::Rules).isLessonDone);
        QVERIFY(!QFile::exists(store.path));
    }
};

QTEST_GUILESS_MAIN(LearningLogTest)
#include "learning_log_test.moc"
