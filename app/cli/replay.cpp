#include "app/cli/subcommands.h"
#include "app/files/json_fields.h"
#include "app/files/replay_file.h"
#include "app/files/result_json.h"
#include "app/files/text/text_file.h"

namespace sudoduel::cli {

ExitCode replay(const QStringList &arguments)
{
    CommandLine line(Text::tr("Prints a replay's result as one line of JSON."));
    line.addArgument("FILE", Text::tr("A .sudoduel file; - for standard input."), true);
    line.addOption("at", "MS", Text::tr("Print the state this many milliseconds into the match instead."));
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const std::optional<Millis> at(line.number("at", 0, std::numeric_limits<qint64>::max()));
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;

    const ReadResult<Replay> game = readReplayFile(line.argument());
    if (!game)
        return printError(game.error().inFile(displayName(line.argument())));
    printResult(compactJson(at ? stateJson(Match::after(*game, *at), *at) : resultJson(Match::after(*game))));
    return ExitCode::Success;
}

} // namespace sudoduel::cli
