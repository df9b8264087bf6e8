#include "app/cli/subcommands.h"
#include "app/common/network_options.h"
#include "app/files/json_fields.h"
#include "net/discovery/browser.h"

#include <QEventLoop>
#include <QTimer>

namespace sudoduel::cli {

ExitCode discover(const QStringList &arguments)
{
    CommandLine line(Text::tr("Prints a line of JSON for each game and lobby heard within a second."));
    NetworkOptions::addTo(line);
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const NetworkOptions options = NetworkOptions::from(line);
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;

    const Browser browser(systemClock(), options.interfaces);
    QEventLoop loop;
    QTimer::singleShot(1s, &loop, &QEventLoop::quit);
    loop.exec();
    for (const auto &[advert, address, heardAt, hosts] : browser.sightings()) {
        QJsonArray addresses;
        for (const QHostAddress &host : hosts)
            addresses.append(host.toString());
        printResult(compactJson({{"kind", advert.isLobby ? "lobby" : "game"},
                                 {"name", advert.name},
                                 {"address", address.host},
                                 {"addresses", addresses},
                                 {"port", address.port},
                                 {"players", advert.players},
                                 {"password", advert.locked}}));
    }
    return ExitCode::Success;
}

} // namespace sudoduel::cli
