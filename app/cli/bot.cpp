#include "app/cli/bot_match.h"
#include "app/cli/subcommands.h"
#include "core/bot/ability_choice.h"

#include <QRandomGenerator>

namespace sudoduel::cli {
namespace {

constexpr int defaultLevel = 3;
constexpr Millis slowestPace = 1h;

void addOptions(CommandLine &line)
{
    PlayOptions::addTo(line);
    line.addOption("seconds", "N", Text::tr("The time limit of a hosted match; 240 by default."));
    line.addOption("mode", "M", Text::tr("The game mode: duel."));
    line.addOption("level", "1-5", Text::tr("How well to play; 3 by default."));
    line.addOption("pace", "MS", Text::tr("The mean time per cell, instead of the level's."));
    NetworkOptions::addTo(line);
}

BotOptions readOptions(CommandLine &line, Random &random)
{
    BotOptions options{NetworkOptions::from(line), PlayOptions::from(line)};
    if (!line.has("host") && !line.has("join") && !line.has("lobby"))
        line.complain(Text::tr("Give --host, --join or --lobby."));
    line.requireFor({"seconds"}, "host");
    if (const std::optional<Mode> mode = modeFromId(line.text("mode").toStdString()))
        options.settings.mode = *mode;
    else if (line.has("mode"))
        line.complain(Text::tr("--mode must be duel, not \"%1\".").arg(line.text("mode")));
    if (const std::optional<qint64> seconds = line.number("seconds", 1, longestTimeLimit / 1s))
        options.settings.limit = std::chrono::seconds(*seconds);
    options.settings.puzzle = options.play.puzzle;

    const int level =
        static_cast<int>(line.number("level", lowestBotLevel, highestBotLevel).value_or(defaultLevel));
    options.skill = skillOfLevel(level);
    options.skill.pace =
        Millis(line.number("pace", 0, slowestPace.count()).value_or(options.skill.pace.count()));
    const QString name = options.play.name.isEmpty() ? Text::tr("Bot %1").arg(level) : options.play.name;
    options.profile = {name, randomLoadout(random), true};
    return options;
}

} // namespace

ExitCode bot(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Plays one match, saves its replay and prints its result as one line of JSON."));
    addOptions(line);
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    Random random(QRandomGenerator::system()->generate64());
    const BotOptions options = readOptions(line, random);
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;

    return BotMatch(options, random.next()).run();
}

} // namespace sudoduel::cli
