#include "app/files/replay_file.h"

#include "app/files/json_fields.h"
#include "app/files/json_lines.h"
#include "app/files/puzzles/puzzle_file.h"
#include "app/files/text/text_file.h"
#include "core/match/grid_moves.h"
#include "net/graphemes.h"

namespace sudoduel {
namespace {

constexpr int longestName = 256;

/// In the order of Action's alternatives.
constexpr std::array<std::string_view, std::variant_size_v<Action>> actionIds{
    "place",    "jot",   "clear", "ability", "resign", "left",  "void",
    "takeover", "throw", "pass",  "hint",    "solve",  "agree", "timeout"};

/// Those that have no fields.
constexpr auto plainActions =
    std::to_array<Action>({action::Resign{}, action::Left{}, action::Void{}, action::Takeover{},
                           action::Pass{}, action::Solve{}, action::Agree{}, action::TimeOut{}});

struct ReplayText
{
    Q_DECLARE_TR_FUNCTIONS(ReplayText)
};

QJsonObject toJson(const SeatSetup &seat, RulesetId ruleset)
{
    QJsonArray loadout;
    for (const Tier tier : allTiers) {
        if (const std::optional<Ability> ability = seat.loadout.in(tier))
            loadout.append(toQString(ruleOf(*ability).id));
    }
    QJsonObject json{{"name", toQString(seat.name)}, {"team", seat.team}, {"loadout", loadout}};
    if (seat.puzzle != 0)
        json["puzzle"] = seat.puzzle;
    if (seat.bot)
        json["bot"] = true;
    if (seat.pace && ruleset != RulesetId::Classic)
        json["pace_ms"] = static_cast<qint64>(seat.pace->count());
    return json;
}

QJsonObject toJson(const Setup &setup)
{
    QJsonArray puzzles;
    for (const Grid &puzzle : setup.puzzles)
        puzzles.append(toQString(puzzle.toLine()));
    QJsonArray seats;
    for (const SeatSetup &seat : setup.seats)
        seats.append(toJson(seat, setup.ruleset));
    QJsonObject json{{"format", replayFormatName.toString()},   {"version", 1},
                     {"mode", toQString(idOf(setup.mode))},     {"puzzles", puzzles},
                     {"seed", static_cast<qint64>(setup.seed)}, {"seats", seats}};
    if (setup.ruleset != RulesetId::Classic) {
        json["version"] = replayVersion;
        json["rules"] = toQString(idOf(setup.ruleset));
    }
    if (ruleOf(setup.mode).hasTimeLimit)
        json["limit_ms"] = static_cast<qint64>(setup.limit.count());
    if (setup.first)
        json["first"] = *setup.first;
    if (setup.circle != Circle::OfThree)
        json["gestures"] = static_cast<int>(gesturesOf(setup.circle).size());
    if (setup.turnLimit)
        json["turn_ms"] = static_cast<qint64>(setup.turnLimit->count());
    return json;
}

QJsonObject toJson(const Command &command)
{
    QJsonObject json{{"ms", static_cast<qint64>(command.at.count())},
                     {"seat", command.seat},
                     {"do", toQString(actionIds[command.action.index()])}};
    if (command.madeAt != command.at)
        json["made_ms"] = static_cast<qint64>(command.madeAt.count());
    if (const std::optional<Cell> cell = cellOf(command.action))
        json["cell"] = toQString(cell->name());
    if (onGrid(command.action, {}) != command.action)
        json["grid"] = gridSeatOf(command);
    std::visit(
        Overloaded{
            [&](action::Place place) { json["digit"] = place.digit.value(); },
            [&](action::Jot jot) { json["digit"] = jot.digit.value(); },
            [&](action::UseAbility use) {
                json["ability"] = toQString(ruleOf(use.ability).id);
                if (use.digit)
                    json["digit"] = use.digit->value();
                if (use.target)
                    json["target"] = *use.target;
            },
            [&](action::Throw thrown) { json["gesture"] = toQString(gestureIds[indexOf(thrown.gesture)]); },
            [](auto) {},
        },
        command.action);
    return json;
}

int readInt(JsonFields &fields, const QString &key)
{
    return static_cast<int>(
        fields.integer(key, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

SeatSetup readSeat(JsonFields fields, RulesetId ruleset)
{
    const QString name = fields.text("name");
    if (name.size() > longestName)
        fields.complain(ReplayText::tr("A name is longer than the limit of %1 characters.").arg(longestName));
    SeatSetup seat{name.toStdString(),
                   readInt(fields, "team"),
                   {},
                   fields.has("puzzle") ? readInt(fields, "puzzle") : 0,
                   fields.flag("bot")};
    if (ruleset != RulesetId::Classic && fields.has("pace_ms"))
        seat.pace = Pace(fields.integer("pace_ms", fastestPace.count(), slowestPace.count()));
    const QJsonArray loadout = fields.has("loadout") ? fields.array("loadout") : QJsonArray();
    for (const QJsonValue &id : loadout) {
        const std::optional<Ability> ability = abilityFromId(id.toString().toStdString());
        if (!ability)
            fields.complain(ReplayText::tr("\"%1\" is not an ability.").arg(excerptOf(id.toString(), 40)));
        else if (seat.loadout.in(ruleOf(*ability).tier))
            fields.complain(
                ReplayText::tr("A loadout has two abilities of the tier of \"%1\".").arg(id.toString()));
        else
            seat.loadout.choose(*ability);
    }
    return seat;
}

Millis readLimit(JsonFields &fields, const QString &key)
{
    return Millis(fields.integer(key, 1, longestTimeLimit.count()));
}

void readTurnTerms(JsonFields &fields, Setup &setup)
{
    if (fields.has("first"))
        setup.first = static_cast<SeatIndex>(fields.integer("first", 0, 1));
    if (fields.has("turn_ms"))
        setup.turnLimit = readLimit(fields, "turn_ms");
    const int gestures = fields.has("gestures") ? readInt(fields, "gestures") : 3;
    if (gestures != 3 && gestures != 5)
        fields.complain(ReplayText::tr("\"gestures\" must be 3 or 5."));
    setup.circle = gestures == 5 ? Circle::OfFive : Circle::OfThree;
}

RulesetId readRules(JsonFields &fields, qint64 version)
{
    if (!fields.has("rules")) {
        if (version > 1)
            fields.complain(
                ReplayText::tr(
                    "This replay has version %1 but no \"rules\". It is damaged, or from a newer SudoDuel.")
                    .arg(version));
        return RulesetId::Classic;
    }
    const QString id = fields.keyword("rules");
    const std::optional<RulesetId> named = rulesetFromId(id.toStdString());
    // The first release would judge such a file by the Classic rules, and so disagree about its result.
    if (version == 1 && named != RulesetId::Classic)
        fields.complain(
            ReplayText::tr("A replay with the rules \"%1\" must have version 2.").arg(excerptOf(id, 40)));
    else if (!named)
        fields.complain(
            ReplayText::tr("This replay has the rules \"%1\", from a newer SudoDuel. Update to open it.")
                .arg(excerptOf(id, 40)));
    return named.value_or(RulesetId::Classic);
}

Setup readSetup(const QJsonObject &json, std::optional<QString> &problem)
{
    JsonFields fields(json, problem);
    const qint64 version = json["version"].toVariant().toLongLong();
    fields.requireFormat(
        replayFormatName, replayVersion, ReplayText::tr("This is not a SudoDuel replay."),
        ReplayText::tr("This replay has version %1, from a newer SudoDuel. Update to open it.").arg(version));

    Setup setup;
    setup.ruleset = readRules(fields, version);
    setup.mode = fields.named("mode", modeFromId);
    setup.seed =
        fields.integer("seed", std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max());
    setup.limit = ruleOf(setup.mode).hasTimeLimit ? readLimit(fields, "limit_ms") : longestTimeLimit;
    if (ruleOf(setup.mode).hasTurns())
        readTurnTerms(fields, setup);
    const QJsonArray puzzles = fields.array("puzzles");
    for (const QJsonValue &line : puzzles) {
        const std::optional<Grid> puzzle = Grid::fromLine(line.toString().toStdString());
        if (!puzzle)
            fields.complain(ReplayText::tr("Each puzzle must be 81 digits and dots."));
        else if (puzzle->firstClash())
            fields.complain(*explainUnplayable(*puzzle));
        else
            setup.puzzles.push_back(*puzzle);
    }
    const QJsonArray seats = fields.array("seats");
    for (const QJsonValue &seat : seats)
        setup.seats.push_back(readSeat({seat.toObject(), problem}, setup.ruleset));
    if (const std::optional<SetupError> error = findError(setup))
        fields.complain(describe(*error));
    return setup;
}

Action readAction(JsonFields &fields)
{
    const QString verb = fields.keyword("do");
    if (verb == "place")
        return action::Place{fields.cell("cell"), fields.digit("digit")};
    if (verb == "jot")
        return action::Jot{fields.cell("cell"), fields.digit("digit")};
    if (verb == "clear")
        return action::Clear{fields.cell("cell")};
    if (verb == "ability") {
        return action::UseAbility{fields.named("ability", abilityFromId), fields.optionalDigit("digit"),
                                  fields.has("target") ? std::optional(readInt(fields, "target"))
                                                       : std::nullopt};
    }
    if (verb == "throw")
        return action::Throw{fields.named("gesture", gestureFromId)};
    if (verb == "hint")
        return action::Hint{fields.has("cell") ? std::optional(fields.cell("cell")) : std::nullopt};
    for (const Action &plain : plainActions) {
        if (verb == toQString(actionIds[plain.index()]))
            return plain;
    }
    fields.complain(ReplayText::tr("\"%1\" is not a command.").arg(excerptOf(verb, 40)));
    return action::Void{};
}

Command readCommand(JsonFields fields, const Replay &replay)
{
    Command command;
    command.action = readAction(fields);
    command.at = fields.duration("ms");
    command.madeAt =
        fields.has("made_ms")
            ? Millis(fields.integer("made_ms", -longestStoredTime.count(), longestStoredTime.count()))
            : command.at;
    if (fields.has("seat") || !std::holds_alternative<action::Void>(command.action))
        command.seat = static_cast<SeatIndex>(fields.integer("seat", 0, std::ssize(replay.setup.seats) - 1));
    if (fields.has("grid"))
        command.action = onGrid(command.action, readInt(fields, "grid"));
    if (!replay.commands.empty() && command.at < replay.commands.back().at)
        fields.complain(ReplayText::tr("\"ms\" runs backwards, from %1 to %2.")
                            .arg(replay.commands.back().at.count())
                            .arg(command.at.count()));
    return command;
}

} // namespace

QByteArray formatReplay(const Replay &replay)
{
    QByteArray text = compactJson(toJson(replay.setup)) + '\n';
    for (const Command &command : replay.commands)
        text += compactJson(toJson(command)) + '\n';
    return text;
}

ReadResult<Replay> parseReplay(const QString &text)
{
    Replay replay;
    return readJsonLines(
               text,
               [&replay](const QJsonObject &json, std::optional<QString> &problem) {
                   replay.setup = readSetup(json, problem);
               },
               [&replay](const QJsonObject &json, std::optional<QString> &problem) {
                   replay.commands.push_back(readCommand({json, problem}, replay));
               })
        .map([&replay] { return std::move(replay); });
}

ReadResult<Replay> readReplayFile(const QString &path)
{
    return readTextFile(path).and_then(parseReplay);
}

} // namespace sudoduel
