#include "app/files/records.h"

#include "app/files/json_fields.h"
#include "app/files/text_file.h"
#include "core/match/scored_rules.h"

#include <QJsonDocument>

namespace sudoduel {
namespace {

constexpr int recordsVersion = 1;

QString pathIn(const DataFolder &folder)
{
    return folder.pathOf("records.jsonl");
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
    for (const QString &line : text.split(u'\n', Qt::SkipEmptyParts)) {
        const QJsonObject json = QJsonDocument::fromJson(line.toUtf8()).object();
        std::optional<QString> problem;
        JsonFields fields(json, problem);
        fields.integer("version", 1, recordsVersion);
        Class kind{fields.named("mode", modeFromId)};
        for (const FillLevel level : allFillLevels) {
            if (json["fill"] == percentOf(level))
                kind.fill = level;
        }
        if (const double score = json["score"].toDouble();
            !problem && score > records.bestIn(kind).value_or(0))
            records.m_best[kind] = score;
    }
    return records;
}

Records Records::load(const DataFolder &folder)
{
    return parse(readTextFile(pathIn(folder)).value_or(QString()));
}

tl::expected<void, QString> Records::append(const DataFolder &folder, const Entry &entry)
{
    return appendLine(
        pathIn(folder),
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
