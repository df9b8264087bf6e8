#include "app/desktop/kit/tasks/background_task.h"

#include <QSemaphore>
#include <QTest>

using namespace sudoduel;

class BackgroundTaskTest : public QObject
{
    Q_OBJECT

private slots:
    /// A search that went on would keep the program alive after its window.
    void workIsToldToStopWhenItsTaskEnds()
    {
        std::stop_token given;
        const auto hasStarted = std::make_shared<QSemaphore>();
        {
            BackgroundTask task;
            task.start([&given, hasStarted](const std::stop_token &stop, const BackgroundTask::Post &) {
                given = stop;
                hasStarted->release();
            });
            hasStarted->acquire();
            QVERIFY(!given.stop_requested());
        }
        QVERIFY(given.stop_requested());
    }
};

QTEST_GUILESS_MAIN(BackgroundTaskTest)
#include "background_task_test.moc"
