#include "app/cli/lobby_visit.h"

#include "app/cli/subcommands.h"
#include "app/common/network_options.h"
#include "app/common/player_files.h"
#include "net/lobby/lobby_client.h"
#include "net/wire/limits.h"

#include <QEventLoop>

namespace sudoduel::cli {

ExitCode visitLobby(const QString &description, const QStringList &arguments, const LobbyErrand &errand)
{
    CommandLine line(description);
    line.addArgument("ADDR", Text::tr("The lobby, as host, host:port or [v6]:port."), true);
    NetworkOptions::addTo(line);
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const NetworkOptions options = NetworkOptions::from(line);
    const std::optional<Address> address = readAddress(line, line.argument(), limits::lobbyPort);
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;

    // Looking needs no identity of one's own, and must not rename or displace it.
    const DataFolder folder(options.dataFolder);
    LobbyFiles files(folder);
    LobbyClient lobby(systemClock(), {*address, options.password, Identity(), "Visitor"}, files);
    QEventLoop loop;
    const auto giveUp = [&loop](Closure closure) {
        loop.exit(static_cast<int>(printError(describe(closure), ExitCode::Failure)));
    };
    QObject::connect(&lobby, &LobbyClient::failed, &loop, giveUp);
    QObject::connect(&lobby, &LobbyClient::interrupted, &loop, [&] { giveUp({Fault::Dropped}); });
    QObject::connect(&lobby, &LobbyClient::signedIn, &loop, [&] { errand(lobby, loop); });
    return static_cast<ExitCode>(loop.exec());
}

} // namespace sudoduel::cli
