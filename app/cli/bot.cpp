#include "app/cli/bot_match.h"
#include "app/cli/subcommands.h"
#include "app/files/json_fields.h"
#include "core/bot/ability_choice.h"

#include <QRandomGenerator>

#include <algorithm>

namespace sudoduel::cli {
namespace {

constexpr Millis slowestBotPace = 1h;

QString modeIds()
{
    QStringList ids;
    for (const bool isSimultaneous : {true, false}) {
        for (const ModeRule &rule : modeRules) {
            if (rule.isSimultaneous == isSimultaneous)
                ids.append(toQString(rule.id));
        }
    }
    return ids.join(", ");
}

void addOptions(CommandLine &line)
{
    PlayOptions::addTo(line);
    line.addOption("seconds", "N", Text::tr("The time limit of a hosted match; 240 by default."));
    line.addOption("rules", "classic|standard",
                   Text::tr("The rules to host or to queue for; classic by default. Under standard, the "
                            "puzzles and the time limit follow the players' paces."));
    line.addOption("mode", "M",
                   Text::tr("The mode to host or to queue for: %1. By default duel.").arg(modeIds()));
    line.addOption("fill", "40|25|10",
                   Text::tr("In Score attack and Turns, the percentage of cells given; 40 by default."));
    line.addOption("players", "N",
                   Text::tr("How many to wait for in a hosted co-op game or race; by default 2 and 3."));
    line.addOption("bots", "N",
                   Text::tr("Fill so many more seats of a hosted match with bots like this one."));
    line.addFlag("tournament",
                 Text::tr("Enter the lobby's tournament, and play until there is no more to play."));
    line.addOption("level", "1-5", Text::tr("How well to play; 3 by default."));
    line.addOption("pace", "MS", Text::tr("The mean time per cell, instead of the level's."));
    NetworkOptions::addTo(line);
}

Mode readMode(CommandLine &line)
{
    const std::optional<Mode> mode = modeFromId(line.text("mode").toStdString());
    if (!mode && line.has("mode"))
        line.complain(Text::tr("--mode must be one of %1, not \"%2\".").arg(modeIds(), line.text("mode")));
    return mode.value_or(Mode::Duel);
}

FillLevel readFillLevel(CommandLine &line)
{
    const qint64 percent = line.number("fill", 1, 100).value_or(percentOf(FillLevel::Forty));
    const auto *level = std::ranges::find(allFillLevels, percent, percentOf);
    if (level != allFillLevels.end())
        return *level;
    line.complain(Text::tr("--fill must be 40, 25 or 10."));
    return FillLevel::Forty;
}

RulesetId readRules(CommandLine &line)
{
    const QString rules = line.text("rules");
    if (line.has("rules") && rules != "classic" && rules != "standard")
        line.complain(Text::tr("--rules must be classic or standard, not \"%1\".").arg(rules));
    line.allowOnlyOneOf({"rules", "join"});
    return rules == "standard" ? currentStandard : RulesetId::Classic;
}

void rejectWhatTheModeLacks(CommandLine &line, const ModeRule &rule)
{
    const auto allowIf = [&](bool applies, const QString &option) {
        if (!applies && line.has(option))
            line.complain(Text::tr("--%1 does not go with --mode %2.").arg(option, toQString(rule.id)));
    };
    allowIf(rule.puzzleDraw == PuzzleDraw::ByFillLevel, "fill");
    allowIf(rule.fewestSeats < rule.mostSeats, "players");
    for (const char *option : {"join", "lobby", "bots"})
        allowIf(rule.mostSeats > 1, option);
    allowIf(!rule.hasPlaces, "lobby");
    line.allowOnlyOneOf({"fill", "puzzle"});
}

RoomSettings readSettings(CommandLine &line)
{
    RoomSettings settings{.mode = readMode(line), .fill = readFillLevel(line), .ruleset = readRules(line)};
    const ModeRule &rule = ruleOf(settings.mode);
    rejectWhatTheModeLacks(line, rule);
    const bool isStandard = settings.ruleset != RulesetId::Classic;
    if (line.has("rules") && !settings.allowsStandard() && isStandard != rule.hasPlaces)
        line.complain(Text::tr("--%1 does not go with --mode %2.")
                          .arg("rules " + line.text("rules"), toQString(rule.id)));
    if (rule.mostSeats > 1) {
        if (!line.has("host") && !line.has("join") && !line.has("lobby"))
            line.complain(Text::tr("Give --host, --join or --lobby."));
        line.requireFor({"seconds", "fill", "players", "bots"}, "host");
    }
    if (const std::optional<qint64> seconds = line.number("seconds", 1, longestTimeLimit / 1s))
        settings.limit = std::chrono::seconds(*seconds);
    settings.hasChosenLimit = line.has("seconds") && (settings.wantsStandard() || rule.hasPlaces);
    if (line.has("seconds") && !rule.hasTimeLimit)
        printNote(Text::tr("This mode has no time limit, so --seconds changes nothing."));
    settings.fewestPlayers =
        static_cast<int>(line.number("players", rule.fewestSeats, rule.mostSeats).value_or(0));
    return settings;
}

BotOptions readOptions(CommandLine &line, Random &random)
{
    const RoomSettings settings = readSettings(line);
    BotOptions options{NetworkOptions::from(line), PlayOptions::from(line, settings.mode), settings};
    options.settings.puzzle = options.play.puzzle;
    options.entersTournament = line.has("tournament");
    line.requireFor({"tournament"}, "lobby");
    if (options.entersTournament && settings.mode != Mode::Duel)
        line.complain(Text::tr("--%1 does not go with --mode %2.").arg("tournament", line.text("mode")));
    options.bots = static_cast<int>(line.number("bots", 0, ruleOf(settings.mode).mostSeats - 1).value_or(0));

    const int level =
        static_cast<int>(line.number("level", lowestBotLevel, highestBotLevel).value_or(middleBotLevel));
    options.skill = skillOfLevel(level);
    options.skill.pace =
        Millis(line.number("pace", 0, slowestBotPace.count()).value_or(options.skill.pace.count()));
    const QString name = options.play.name.isEmpty() ? Text::tr("Bot %1").arg(level) : options.play.name;
    options.profile = {name, randomLoadout(random), true, options.skill.rating,
                       nearestPace(options.skill.pace)};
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
