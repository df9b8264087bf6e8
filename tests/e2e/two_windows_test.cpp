#include "tests/support/fixtures.h"
#include "tests/support/loopback.h"
#include "tests/support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// The real game on an X display of its own, played through the X server's input.
class Desk
{
public:
    Desk(const QString &name, const QStringList &arguments)
    {
        m_environment.insert("DISPLAY", ':' + m_display.waitFor("(?m)^(\\d+)\n"));
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_game.emplace(QStringList{programPath("sudoduel"), "--name", name, "--interface", loopback().name(),
                                   "--data-dir", m_folder.path()}
                           + arguments,
                       QByteArray(), m_environment);
        isUp = xdotool("search --sync --onlyvisible --name " + name
                       + " windowmove %1 0 0 windowfocus --sync %1");
    }

    ~Desk()
    {
        m_game.reset();
        // Killed outright, it would leave its socket behind.
        m_display.terminate();
        m_display.exitCode();
    }
    Q_DISABLE_COPY_MOVE(Desk)

    bool xdotool(const QString &arguments) const
    {
        return Program(QStringList{"xdotool"} + arguments.split(u' ', Qt::SkipEmptyParts), {}, m_environment)
                   .exitCode()
               == 0;
    }

    /// Empty until a replay has been saved.
    QJsonObject result() const
    {
        const QFileInfoList saved = QDir(m_folder.filePath("replays")).entryInfoList(QDir::Files);
        return saved.isEmpty() ? QJsonObject() : Program(cli({"replay", saved.first().filePath()})).json();
    }

    bool isUp = false;

private:
    QTemporaryDir m_folder;
    Program m_display{
        {"Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"}};
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    std::optional<Program> m_game;
};

QString freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return QString::number(server.serverPort());
}

/// Visits every cell from r1c1 back to r1c1, and types the digit of each empty one.
QString keysThatSolve()
{
    QString keys = "key --delay 25";
    for (const Cell cell : CellSet::all()) {
        if (!gridOf(exampleLine).isFilled(cell))
            keys += ' ' + QString::number(rightMove(cell).digit.value());
        keys += cell.column() == 8 ? " Right Down" : " Right";
    }
    return keys;
}

} // namespace

class TwoWindowsTest : public QObject
{
    Q_OBJECT

private slots:
    void playAMatchToTheEnd()
    {
        if (QStandardPaths::findExecutable("Xvfb").isEmpty()
            || QStandardPaths::findExecutable("xdotool").isEmpty())
            QSKIP("Needs Xvfb and xdotool");
        const QString port = freePort();
        const Desk host("Red", {"--host", "--port", port, "--puzzle", "example.txt"});
        const Desk guest("Blue", {"--join", "127.0.0.1:" + port});
        QVERIFY(host.isUp && guest.isUp);
        QVERIFY(host.xdotool("key Return") && guest.xdotool("key Return"));

        // Nothing outside the windows shows when the countdown ends. The moves below are therefore safe to
        // repeat: too early or a second time, they are refused.
        QTest::qWait(static_cast<int>(Millis(countdownTime + 1s).count()));
        for (int attempt = 0; attempt < 5 && host.result().isEmpty(); ++attempt) {
            const QString r1c2 = "mousemove 836 172 click 1";
            const QString keypad5 = " mousemove 640 345 click 1";
            QVERIFY(guest.xdotool(r1c2 + keypad5));
            QVERIFY(host.xdotool(keysThatSolve()));
            QTest::qWait(1000);
        }

        QTRY_VERIFY(!guest.result().isEmpty());
        const QJsonObject result = host.result();
        QCOMPARE(guest.result(), result);
        QCOMPARE(result["reason"], "solved");
        QCOMPARE(result["winner"], 0);
        QCOMPARE(result["seats"][0]["points"], 221);
        QCOMPARE(result["seats"][1]["points"], 2);
    }
};

QTEST_GUILESS_MAIN(TwoWindowsTest)
#include "two_windows_test.moc"
