// Measures the real game from outside: its start, its memory and its share of a core.
// Usage: bench_footprint [launch] [menu] [duel]
// Needs an X display of at least 1280×800 with a black background and nothing else on it, and xdotool.

#include "tests/support/fixtures.h"
#include "tests/support/loopback.h"
#include "tests/support/program.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>
#include <QTemporaryDir>
#include <QThread>

#include <cstdio>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using Stopwatch = std::chrono::steady_clock;
using Fraction = std::chrono::duration<double, std::milli>;

constexpr int launches = 21;
constexpr Millis timeInMenu = 15s;
/// That of a good player: the example takes 86 s.
constexpr Millis timePerCell = 2s;

QStringList game(const QTemporaryDir &folder, const QStringList &arguments = {})
{
    return QStringList{programPath("sudoduel"), "--name",     "Red",        "--interface",
                       loopback().name(),       "--data-dir", folder.path()}
           + arguments;
}

/// Near the bottom, which is the last part of a window to be painted.
bool isPainted()
{
    return QGuiApplication::primaryScreen()->grabWindow(0, 640, 780, 1, 1).toImage().pixelColor(0, 0)
           != Qt::black;
}

void awaitPaint(bool painted)
{
    for (const QDeadlineTimer deadline(20s); isPainted() != painted; QThread::usleep(500)) {
        if (deadline.hasExpired())
            qFatal("The display does not show what was expected");
    }
}

Fraction timeToPaint(const QStringList &command)
{
    awaitPaint(false);
    const Stopwatch::time_point start = Stopwatch::now();
    const Program program(command);
    awaitPaint(true);
    return Stopwatch::now() - start;
}

void measureLaunch()
{
    const QTemporaryDir folder;
    std::vector<Fraction> ours;
    std::vector<Fraction> empty;
    for (int round = 0; round < launches; ++round) {
        ours.push_back(timeToPaint(game(folder)));
        empty.push_back(timeToPaint({QCoreApplication::applicationDirPath() + "/bench_empty_window"}));
    }
    std::ranges::sort(ours);
    std::ranges::sort(empty);
    const Fraction menu = ours[launches / 2];
    const Fraction window = empty[launches / 2];
    std::printf("| Launch to the menu | %.0f ms, which is %.2f× an empty Qt window's %.0f ms | 1.5× |\n",
                menu.count(), menu / window, window.count());
}

QByteArray readAll(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s cannot be read", qPrintable(path));
    return file.readAll();
}

/// Of all its threads, past and present.
Fraction processorTimeOf(const Program &program)
{
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(static_cast<pid_t>(program.pid()), &clock) != 0
        || clock_gettime(clock, &time) != 0)
        qFatal("The game has ended");
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

double percentOfACore(const Program &program, const std::function<void()> &meanwhile)
{
    const Stopwatch::time_point start = Stopwatch::now();
    const Fraction before = processorTimeOf(program);
    meanwhile();
    return 100 * ((processorTimeOf(program) - before) / (Stopwatch::now() - start));
}

double peakMebibytesOf(const Program &program)
{
    const QString status = readAll(QString("/proc/%1/status").arg(program.pid()));
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(status).captured(1).toDouble() / 1024;
}

void xdotool(const QString &arguments)
{
    if (Program(("xdotool " + arguments).split(u' ')).exitCode() != 0)
        qFatal("xdotool %s failed", qPrintable(arguments));
}

void measureMenu()
{
    const QTemporaryDir folder;
    const Program program(game(folder));
    QTest::qWait(2000);
    std::printf("| Processor in the menu | %.2f %% of a core | 0.5 %% |\n",
                percentOfACore(program, [] { QTest::qWait(static_cast<int>(timeInMenu.count())); }));
}

/// Walks to each empty cell but the last and fills it, and tries an ability after every tenth.
void playTheExample()
{
    Cell cursor;
    int filled = 0;
    for (const Cell cell : gridOf(exampleLine).emptyCells()) {
        const QDeadlineTimer due(timePerCell);
        QString keys = QString(" Down").repeated(cell.row() - cursor.row());
        keys += QString(cell.column() > cursor.column() ? " Right" : " Left")
                    .repeated(std::abs(cell.column() - cursor.column()));
        keys += QString(" %1").arg(rightMove(cell).digit.value());
        if (++filled == gridOf(exampleLine).emptyCells().size())
            return;
        xdotool("key --delay 150" + keys
                + (filled % 10 == 0 ? QString(" ctrl+%1").arg(1 + filled / 10 % 2) : QString()));
        cursor = cell;
        QTest::qWait(static_cast<int>(due.remainingTime()));
    }
}

void measureDuel()
{
    const QTemporaryDir folder;
    const QTemporaryDir botsFolder;
    QFile puzzle(folder.filePath("puzzle.txt"));
    if (!puzzle.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || puzzle.write(exampleLine) < 0)
        qFatal("The puzzle cannot be written");
    Program bot(cli({"bot", "--host", "--port", "0", "--level", "3", "--puzzle", puzzle.fileName(),
                     "--interface", loopback().name(), "--data-dir", botsFolder.path()}));
    const Program program(game(folder, {"--join", "127.0.0.1:" + bot.port()}));
    xdotool("search --sync --onlyvisible --name Red windowfocus --sync %1 sleep 1 key Return sleep 3.5");

    const double share = percentOfACore(program, playTheExample);
    const double memory = peakMebibytesOf(program);
    xdotool("key --delay 100 Escape Down Down Down Down Return");
    const QJsonObject own = bot.json()["seats"][1].toObject();
    std::printf("| Processor in a duel, with %d cells filled and %d mistakes | %.2f %% of a core | 3 %% |\n",
                own["filled"].toInt(), own["mistakes"].toInt(), share);
    std::printf("| Resident memory in that duel at 1280×800, at its peak | %.1f MiB | 50 MiB |\n", memory);
}

} // namespace

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    const QStringList parts = QCoreApplication::arguments().mid(1);
    qputenv("SUDODUEL_BIN", (QCoreApplication::applicationDirPath() + "/../bin").toLocal8Bit());
    // Sounds are mixed as ever, and then thrown away.
    qputenv("SDL_AUDIODRIVER", "dummy");
    std::printf("| What | Measured | Target |\n|---|---|---|\n");
    for (const auto &[name, measure] :
         {std::pair{"launch", &measureLaunch}, {"menu", &measureMenu}, {"duel", &measureDuel}}) {
        if (parts.isEmpty() || parts.contains(name))
            measure();
        std::fflush(stdout);
    }
}
