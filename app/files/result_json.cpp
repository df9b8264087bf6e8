#include "app/files/result_json.h"

#include "app/files/json_fields.h"

namespace sudoduel {
namespace {

qint64 toJson(Millis time)
{
    return time.count();
}

QJsonObject scoreJson(const RaceState &state, SeatIndex index)
{
    const SeatState &seat = state.seats[index];
    return {{"name", toQString(state.setup().seats[index].name)},
            {"team", state.teamOf(index)},
            {"points", state.points[state.teamOf(index)]},
            {"filled", seat.filled},
            {"mistakes", seat.mistakes},
            {"refused", seat.refused}};
}

QJsonObject jottingsJson(const SeatState &seat)
{
    QJsonObject jottings;
    for (const Cell cell : CellSet::all()) {
        if (!seat.jottings[cell].empty())
            jottings[toQString(cell.name())] = toQString(seat.jottings[cell]);
    }
    return jottings;
}

QJsonObject effectsJson(const Effects &effects, Millis now)
{
    QJsonObject json;
    for (const AbilityRule &rule : abilityRules) {
        if (effects.isRunning(rule.ability, now))
            json[toQString(rule.id)] =
                QJsonObject{{"until_ms", toJson(effects.periodOf(rule.ability).until)}};
    }
    const auto detail = [&](const QString &effect, const QString &key, int value) {
        QJsonObject fields = json.value(effect).toObject();
        fields[key] = value;
        json[effect] = fields;
    };
    if (effects.isRunning(Ability::Lock, now))
        detail("lock", "digit", effects.lockedDigit.value());
    if (effects.isRunning(Ability::Redact, now))
        detail("redact", effects.redactedLine.kind() == UnitKind::Row ? "row" : "column",
               effects.redactedLine.number() + 1);
    if (effects.quarterTurns % 4 != 0)
        detail("rotate", "degrees", (effects.quarterTurns % 4 + 4) % 4 * 90);
    if (effects.shielded)
        json["shield"] = QJsonObject();
    if (effects.freeze.contains(now))
        json["freeze"] = QJsonObject{{"until_ms", toJson(effects.freeze.until)}};
    return json;
}

QJsonObject summaryJson(const Match &match, Millis now, const QJsonArray &seats)
{
    const std::optional<Outcome> outcome = match.outcomeAt(now);
    return {{"mode", toQString(idOf(match.setup().mode))},
            {"over", outcome.has_value()},
            {"winner", outcome && outcome->winner ? QJsonValue(*outcome->winner) : QJsonValue()},
            {"reason", outcome ? QJsonValue(toQString(idOf(outcome->reason))) : QJsonValue()},
            {"ms", toJson(outcome ? outcome->at : now)},
            {"hash", QString("%1").arg(static_cast<quint64>(match.hash()), 16, 16, QChar(u'0'))},
            {"seats", seats}};
}

} // namespace

QJsonObject resultJson(const Match &match)
{
    QJsonArray seats;
    for (SeatIndex seat = 0; seat < std::ssize(match.setup().seats); ++seat)
        seats.append(scoreJson(match.state(), seat));
    return summaryJson(match, Millis::max(), seats);
}

QJsonObject stateJson(const Match &match, Millis now)
{
    QJsonArray seats;
    for (SeatIndex index = 0; index < std::ssize(match.setup().seats); ++index) {
        const SeatState &seat = match.state().seats[index];
        QJsonObject json = scoreJson(match.state(), index);
        json["grid"] = toQString(seat.grid.toLine());
        json["jottings"] = jottingsJson(seat);
        json["effects"] = effectsJson(seat.effects, now);
        seats.append(json);
    }
    return summaryJson(match, now, seats);
}

} // namespace sudoduel
