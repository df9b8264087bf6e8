#include "app/files/statistics.h"

#include "app/files/json_fields.h"
#include "app/files/ledger.h"

#include <QSet>

namespace sudoduel {
namespace {

constexpr int statisticsVersion = 1;

QString pathIn(const DataFolder &folder)
{
    return folder.pathOf("statistics.jsonl");
}

} // namespace

tl::expected<void, QString> recordSolve(const DataFolder &folder, const Solve &solve)
{
    return appendLine(pathIn(folder), compactJson({{"version", statisticsVersion},
                                                   {"id", solve.id},
                                                   {"kind", toQString(puzzleKindIds[indexOf(solve.kind)])},
                                                   {"size", solve.side},
                                                   {"origin", solve.origin},
                                                   {"grade", toQString(idOf(solve.grade))},
                                                   {"ms", static_cast<qint64>(solve.time.count())},
                                                   {"hints", solve.hints}}));
}

Statistics Statistics::load(const DataFolder &folder)
{
    Statistics statistics;
    QSet<QString> ids;
    statistics.warning = readLedger(pathIn(folder), statisticsVersion, [&](JsonFields &fields) {
        const Solve solve{fields.text("id"),
                          fields.text("origin"),
                          fields.named("grade", gradeFromId),
                          fields.duration("ms"),
                          static_cast<int>(fields.integer("hints", 0, 1'000'000)),
                          fields.named("kind", puzzleKindFromId),
                          fields.has("size") ? static_cast<int>(fields.integer("size", 1, Spot::largestSide))
                                             : Digit::count};
        if (fields.areValid() && !ids.contains(solve.id)) {
            statistics.solves.push_back(solve);
            ids.insert(solve.id);
        }
    });
    return statistics;
}

Statistics::OfGrade Statistics::of(const PuzzleChoice &choice) const
{
    OfGrade summary;
    std::vector<Millis> times;
    for (const Solve &solve : solves) {
        if (PuzzleChoice{solve.kind, solve.side, solve.grade} != choice)
            continue;
        times.push_back(solve.time);
        if (solve.hints == 0) {
            ++summary.withoutHints;
            summary.best = std::min(solve.time, summary.best.value_or(solve.time));
        }
    }
    std::ranges::sort(times);
    summary.solved = static_cast<int>(times.size());
    if (!times.empty())
        summary.median = (times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2;
    return summary;
}

} // namespace sudoduel
