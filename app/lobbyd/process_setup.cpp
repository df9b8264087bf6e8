#include "app/lobbyd/process_setup.h"

#include "core/vocabulary.h"
#include "net/link/interfaces.h"
#include "net/lobby/server/log.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <QTimer>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#endif

namespace sudoduel {

long raiseOpenFileLimit()
{
#ifdef Q_OS_UNIX
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<long>(limit.rlim_cur);
#else
    return 0;
#endif
}

void quitOnTermination()
{
#ifdef Q_OS_UNIX
    // A signal handler may do almost nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    const auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, &QCoreApplication::quit);
    for (const int number : {SIGTERM, SIGINT})
        std::signal(number, [](int) { [[maybe_unused]] const ssize_t written = write(ends[1], "", 1); });
    // A log reader that goes away must not take the lobby with it.
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

bool awaitInterface(const Interfaces &interfaces)
{
    constexpr Millis pollInterval = 250ms;
    // IPv6 configures itself sooner than DHCP answers, and a lobby listens at the addresses that it starts
    // with.
    Millis patienceForIpv4 = 15s;
    const auto isReady = [&] {
        const QList<QHostAddress> addresses = interfaces.addresses();
        if (addresses.isEmpty())
            return false;
        patienceForIpv4 -= pollInterval;
        return addresses.first().protocol() == QAbstractSocket::IPv4Protocol || patienceForIpv4 <= 0ms;
    };
    if (!interfaces.isConfined() || isReady())
        return true;

    qCInfo(lobbyLog).noquote() << "waiting for the interface" << interfaces.name();
    constexpr int cameUp = 1;
    QTimer poll;
    poll.callOnTimeout([&] {
        if (isReady())
            QCoreApplication::exit(cameUp);
    });
    poll.start(pollInterval);
    return QCoreApplication::exec() == cameUp;
}

} // namespace sudoduel
