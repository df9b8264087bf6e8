#include "app/files/data_folder.h"
#include "tests/support/game_window.h"
#include "tests/support/program.h"

#include <QStandardPaths>

using namespace sudoduel;
using namespace sudoduel::test;

/// A program of its own, because Qt keeps the first session bus that it finds.
class ScreenSaverTest : public QObject
{
    Q_OBJECT

private slots:
    void aPressOnAControllerAsksTheDesktopToStayAwake()
    {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty()
            || QStandardPaths::findExecutable("dbus-monitor").isEmpty())
            QSKIP("Needs dbus-daemon and dbus-monitor");
        // A bus of our own, which can start no service.
        const QTemporaryDir folder;
        const QString rules = R"(<busconfig><listen>unix:dir=%1</listen><policy context="default">
            <allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/></policy></busconfig>)";
        QVERIFY(saveFile(folder.filePath("bus.conf"), rules.arg(folder.path()).toUtf8()));
        Program bus({"dbus-daemon", "--print-address", "--config-file=" + folder.filePath("bus.conf")});
        const QString address = bus.waitFor("(unix:.*)\n");
        QVERIFY2(!address.isEmpty(), qPrintable(bus.errors()));
        Program monitor({"dbus-monitor", "--address", address});
        QVERIFY(!monitor.waitFor("NameLost").isEmpty());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());

        GameWindow game;
        emit game.context.pads.happened({PadButton::Down});
        QCOMPARE(monitor.waitFor("interface=org.freedesktop.ScreenSaver; member=(\\w+)\n"), "Inhibit");
    }
};

QTEST_MAIN(ScreenSaverTest)
#include "screen_saver_test.moc"
