#include "app/cli/subcommands.h"
#include "app/common/network_options.h"
#include "app/common/player_files.h"
#include "app/files/json_fields.h"
#include "net/lobby/lobby_client.h"
#include "net/wire/limits.h"

#include <QEventLoop>

namespace sudoduel::cli {

ExitCode leaderboard(const QStringList &arguments)
{
    CommandLine line(Text::tr("Prints a line of JSON for each rated player of a lobby, best first."));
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
    QObject::connect(&lobby, &LobbyClient::signedIn, &loop, [&] { lobby.send(to_lobby::AskLeaderboard{0}); });
    int printed = 0;
    lobby.on<to_player::Leaderboard>(&loop, [&](const to_player::Leaderboard &page) {
        for (const Standing &row : page.rows) {
            printResult(compactJson({{"name", row.name},
                                     {"key", QString::fromLatin1(row.key.toByteArray().toHex())},
                                     {"rating", row.rating},
                                     {"games", row.games},
                                     {"bot", row.bot},
                                     {"provisional", row.provisional},
                                     {"conflicts", row.conflicts}}));
            ++printed;
        }
        if (page.more)
            lobby.send(to_lobby::AskLeaderboard{printed});
        else
            loop.quit();
    });
    return static_cast<ExitCode>(loop.exec());
}

} // namespace sudoduel::cli
