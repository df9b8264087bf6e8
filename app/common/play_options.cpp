#include "app/common/play_options.h"

#include "app/common/network_options.h"
#include "app/files/puzzles/puzzle_file.h"
#include "app/files/text/text_file.h"
#include "net/wire/text.h"

namespace sudoduel {

void PlayOptions::addTo(CommandLine &line)
{
    line.addOption("name", "NAME", CommandLine::tr("Play under this name."));
    line.addFlag("host", CommandLine::tr("Open a room for others to join."));
    line.addOption(
        "port", "N",
        CommandLine::tr(
            "Host on this port; 0 takes any free one. By default the first free one from 9980 to 9990."));
    line.addOption("puzzle", "FILE", CommandLine::tr("Host a match on the first puzzle of this file."));
    line.addOption("join", "ADDR", CommandLine::tr("Join the room at host, host:port or [v6]:port."));
    line.addOption("lobby", "ADDR", CommandLine::tr("Use the lobby at this address."));
}

PlayOptions PlayOptions::from(CommandLine &line, Mode mode)
{
    line.allowOnlyOneOf({"host", "join", "lobby"});
    line.requireFor({"port"}, "host");
    if (ruleOf(mode).mostSeats > 1)
        line.requireFor({"puzzle"}, "host");

    PlayOptions options;
    options.name = tidyLine(line.text("name"), limits::nameLength + 2);
    if (line.has("name") && !isAcceptableLine(options.name, limits::nameLength))
        line.complain(CommandLine::tr("A name has 1 to %1 characters.").arg(limits::nameLength));
    options.host = line.has("host");
    if (const std::optional<qint64> port = line.number("port", 0, 65535))
        options.ports = {static_cast<std::uint16_t>(*port), static_cast<std::uint16_t>(*port)};
    if (line.has("join"))
        options.join = readAddress(line, line.text("join"), limits::firstGamePort);
    if (line.has("lobby"))
        options.lobby = readAddress(line, line.text("lobby"), limits::lobbyPort);
    if (line.has("puzzle")) {
        if (const ReadResult<Grid> puzzle = readPlayablePuzzle(line.text("puzzle"), mode))
            options.puzzle = *puzzle;
        else
            line.complain(puzzle.error().inFile(displayName(line.text("puzzle"))));
    }
    return options;
}

} // namespace sudoduel
