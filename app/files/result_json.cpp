#include "app/files/result_json.h"

#include "app/files/json_fields.h"
#include "core/match/places.h"
#include "core/match/scored_rules.h"
#include "core/match/scoring.h"

#include <cmath>

namespace sudoduel {
namespace {

qint64 toJson(Millis time)
{
    return time.count();
}

QJsonObject seatJson(const MatchState &state, SeatIndex index, Millis now)
{
    const SeatState &seat = state.seats[index];
    QJsonObject json{{"name", toQString(state.setup().seats[index].name)},
                     {"team", state.teamOf(index)},
                     {"points", state.pointsOf(index)},
                     {"filled", seat.filled},
                     {"mistakes", seat.mistakes},
                     {"refused", seat.refused}};
    if (state.rule().hasScores)
        json["score"] = std::round(scoreOf(state, index, now).value() * 100) / 100;
    if (state.ruleset().atTime.front() == Decider::MoreProgress)
        json["progress"] = 1.0 * progressOf(state, index) / fullProgress;
    if (state.rule().hasPlaces)
        json["place"] = placeIn(raceOrder(state), index);
    if (const std::optional<Millis> finish = finishTimeOf(state, index))
        json["finish_ms"] = toJson(*finish);
    if (seat.racer.droppedOutAt)
        json["out_ms"] = toJson(*seat.racer.droppedOutAt);
    if (seat.vacatedAt)
        json["takeover_ms"] = toJson(*seat.vacatedAt);
    return json;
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

QJsonArray cellsJson(CellSet cells)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names.append(toQString(cell.name()));
    return names;
}

QJsonObject effectsJson(const Effects &effects, Millis now)
{
    QJsonObject json;
    for (const AbilityRule &rule : abilityRules) {
        if (effects.isRunning(rule.ability, now))
            json[toQString(rule.id)] =
                QJsonObject{{"until_ms", toJson(effects.periodOf(rule.ability).until)}};
    }
    const auto detail = [&](const QString &effect, const QString &key, const QJsonValue &value) {
        QJsonObject fields = json.value(effect).toObject();
        fields[key] = value;
        json[effect] = fields;
    };
    if (effects.isRunning(Ability::Lock, now))
        detail("lock", "digit", effects.lockedDigit.value());
    if (effects.isRunning(Ability::Redact, now))
        detail("redact", effects.redactedLine.kind() == UnitKind::Row ? "row" : "column",
               effects.redactedLine.number() + 1);
    if (effects.isRunning(Ability::Erase, now))
        detail("erase", "cells", cellsJson(effects.erasedCells));
    if (effects.isRunning(Ability::Peek, now) && !effects.peekedCells.empty())
        detail("peek", "cells", cellsJson(effects.peekedCells));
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
    // With no time limit to run on to, a list that stops early is not over.
    const MatchState &state = match.state();
    const Millis now = state.rule().hasTimeLimit ? Millis::max() : state.lastCommandAt;
    QJsonArray seats;
    for (SeatIndex seat = 0; seat < std::ssize(match.setup().seats); ++seat)
        seats.append(seatJson(state, seat, now));
    return summaryJson(match, now, seats);
}

QJsonObject stateJson(const Match &match, Millis now)
{
    QJsonArray seats;
    for (SeatIndex index = 0; index < std::ssize(match.setup().seats); ++index) {
        const SeatState &seat = match.state().seats[index];
        QJsonObject json = seatJson(match.state(), index, now);
        json["grid"] = toQString(seat.grid.toLine());
        json["jottings"] = jottingsJson(seat);
        json["effects"] = effectsJson(seat.effects, now);
        seats.append(json);
    }
    QJsonObject json = summaryJson(match, now, seats);
    if (const std::optional<SeatIndex> toMove = match.state().turn.toMove; match.state().rule().hasTurns())
        json["turn"] = toMove ? QJsonValue(*toMove) : QJsonValue();
    return json;
}

} // namespace sudoduel
