// Measures the lobby's figures in docs/performance.md, on loopback and on Linux.
// The lobby is the real program. The idle crowd is in a process of its own, so that its sockets do
// not slow the clients that are being timed.

#include "tests/bench/samples.h"
#include "tests/support/file_contents.h"
#include "tests/support/lobby_guest.h"
#include "tests/support/program.h"

#include <QTemporaryDir>

#include <sys/resource.h>
#include <unistd.h>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr int matches = 500;
constexpr int signInsAtOnce = 50;

void runUntil(const std::function<bool()> &done)
{
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

int runCrowd(std::uint16_t port, int size)
{
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    std::vector<std::unique_ptr<LobbyGuest>> crowd;
    int signedIn = 0;
    while (std::ssize(crowd) < size) {
        const LobbyClient &client =
            crowd.emplace_back(std::make_unique<LobbyGuest>(systemClock(), port, "Idle"))->client;
        QObject::connect(&client, &LobbyClient::signedIn, [&signedIn] { ++signedIn; });
        QObject::connect(&client, &LobbyClient::failed, [] { qFatal("One of the crowd was turned away"); });
        QObject::connect(&client, &LobbyClient::interrupted, [] { qFatal("One of the crowd was dropped"); });
        if (crowd.size() % signInsAtOnce == 0)
            runUntil([&] { return signedIn == std::ssize(crowd); });
    }
    qInfo("all in");
    return QCoreApplication::exec();
}

/// One of the numbers in a file under /proc.
double procField(qint64 pid, const QString &name, int field)
{
    return contentsOf(QString("/proc/%1/%2").arg(pid).arg(name)).split(' ').value(field).toDouble();
}

double residentKilobytes(qint64 pid)
{
    return procField(pid, "statm", 1) * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1000;
}

double processorMilliseconds(qint64 pid)
{
    return (procField(pid, "stat", 13) + procField(pid, "stat", 14)) * 1000
           / static_cast<double>(sysconf(_SC_CLK_TCK));
}

template <typename Message>
bool has(const LobbyGuest &guest)
{
    return std::ranges::any_of(
        guest.inbox, [](const ToPlayer &message) { return std::holds_alternative<Message>(message); });
}

/// Signs two newcomers in, times their introduction, and has their match rated.
void playOneMatch(std::uint16_t port, Samples &samples)
{
    LobbyGuest host(systemClock(), port, "Host");
    LobbyGuest guest(systemClock(), port, "Guest");
    runUntil([&] { return host.client.isSignedIn() && guest.client.isSignedIn(); });
    host.client.send(to_lobby::Enqueue{Mode::Duel, 1});
    host.client.send(to_lobby::Ping{});
    runUntil([&] { return has<to_player::Pong>(host); });
    samples.measure([&] {
        guest.client.send(to_lobby::Enqueue{Mode::Duel, 2});
        runUntil([&] { return has<to_player::Introduction>(host) && has<to_player::Introduction>(guest); });
    });
    const SignedPairing pairing = host.next<to_player::Introduction>().pairing.value();
    host.client.submit(signedReport(pairing, solvedBy(red), guest.identity()));
    guest.client.submit(signedReport(pairing, solvedBy(red), host.identity()));
    runUntil([&] { return host.client.standing().games == 1 && guest.client.standing().games == 1; });
}

QString measure(int crowdSize)
{
    const QTemporaryDir folder;
    // Started with the usual limit on open files, which it must raise by itself.
    Program lobby({"sh", "-c", "ulimit -Sn 1024; exec \"$@\" 2>/dev/null", "sh",
                   QCoreApplication::applicationDirPath() + "/../bin/sudoduel-lobby", "--port", "0",
                   "--interface", loopback().name(), "--data-dir", folder.path(), "--connections-per-address",
                   "20000"});
    const QString port = lobby.port();
    const double emptyKilobytes = residentKilobytes(lobby.pid());
    Program crowd({QCoreApplication::applicationFilePath(), port, QString::number(crowdSize)});
    if (crowd.waitFor("all in").isEmpty())
        qFatal("The crowd did not sign in: %s", qPrintable(crowd.errors()));

    const double processorBefore = processorMilliseconds(lobby.pid());
    Samples samples;
    for (int match = 0; match < matches; ++match)
        playOneMatch(port.toUShort(), samples);
    if (!crowd.isRunning())
        qFatal("The crowd did not stay: %s", qPrintable(crowd.errors()));
    samples.print(qPrintable(QString("Introduction among %1 clients").arg(crowdSize)));
    return QString("%1 clients: %2 KB each, and %3 ms of processor time per match")
        .arg(crowdSize)
        .arg((residentKilobytes(lobby.pid()) - emptyKilobytes) / crowdSize, 0, 'f', 0)
        .arg((processorMilliseconds(lobby.pid()) - processorBefore) / matches, 0, 'f', 1);
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.size() == 3)
        return runCrowd(arguments[1].toUShort(), arguments[2].toInt());
    Samples::printHeader();
    const QStringList costs{measure(1000), measure(10'000)};
    std::printf("\n%s\n", qPrintable(costs.join(u'\n')));
}
