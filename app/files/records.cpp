#include "app/files/records.h"

#include "app/files/json_fields.h"
#include "app/files/ledger.h"
#include "core/match/scored_rules.h"

namespace sudoduel {
namespace {

constexpr int recordsVersion = 1;
constexpr const char *fileName = "records.jsonl";

std::optional<FillLevel> readFill(JsonFields &fields)
{
    if (!fields.has("fill"))
        return std::nullopt;
    const qint64 percent = fields.integer("fill", 0, 100);
    if (const auto *level = std::ranges::find(allFillLevels, percent, percentOf);
        level != allFillLevels.end())
        return *level;
    fields.complainOfUnknown("fill", QString::number(percent));
    return std::nullopt;
}

} // namespace

std::optional<Records::Entry> Records::entryFor(const Match &match, SeatIndex seat)
{
    const MatchState &state = match.state();
    const Outcome outcome = match.finalOutcome();
    if (state.rule().play != Play::Scored || outcome.reason != EndReason::Solved || state.turn.solveUsed)
        return std::nullopt;
    const Entry entry{{state.setup().mode, fillLevelOf(state.cluesOf(seat))},
                      scoreOf(state, seat, outcome.at).value()};
    return entry.score > 0 ? std::optional(entry) : std::nullopt;
}

Records Records::parse(const QString &text)
{
    Records records;
    records.m_warning =
        parseLedger(fileName, text, recordsVersion, std::bind_front(&Records::read, &records));
    return records;
}

Records Records::load(const DataFolder &folder)
{
    Records records;
    records.m_warning =
        readLedger(folder.pathOf(fileName), recordsVersion, std::bind_front(&Records::read, &records));
    return records;
}

void Records::read(JsonFields &fields)
{
    const Entry entry{{fields.named("mode", modeFromId), readFill(fields)}, fields.positiveNumber("score")};
    if (fields.areValid() && entry.score > bestIn(entry.kind))
        m_best[entry.kind] = entry.score;
}

tl::expected<void, QString> Records::append(const DataFolder &folder, const Entry &entry)
{
    return appendLine(
        folder.pathOf(fileName),
        compactJson({{"version", recordsVersion},
                     {"mode", toQString(idOf(entry.kind.mode))},
                     {"fill", entry.kind.fill ? QJsonValue(percentOf(*entry.kind.fill)) : QJsonValue()},
                     {"score", entry.score}}));
}

std::optional<double> Records::bestIn(const Class &kind) const
{
    const auto best = m_best.find(kind);
    return best == m_best.end() ? std::nullopt : std::optional(best->second);
}

} // namespace sudoduel
