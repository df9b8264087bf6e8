#include "app/cli/progress.h"
#include "app/cli/subcommands.h"
#include "core/puzzle/random.h"
#include "core/sudoku/generator.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>

#include <atomic>
#include <thread>

namespace sudoduel::cli {
namespace {

constexpr qint64 mostPuzzles = 100'000'000;
constexpr int mostJobs = 256;
constexpr int puzzlesPerJobAndBatch = 32;

PuzzleRequest readRequest(CommandLine &line)
{
    PuzzleRequest request;
    if (line.has("kind") && line.text("kind") != "sudoku")
        line.complain(Text::tr("--kind must be sudoku, not \"%1\".").arg(line.text("kind")));
    if (line.has("size") && line.text("size") != "9")
        line.complain(Text::tr("A Sudoku's --size is 9."));
    request.grade = gradeFromId(line.text("grade").toLower().toStdString());
    if (line.has("grade") && !request.grade)
        line.complain(Text::tr("--grade must be beginner, easy, medium, hard or expert, not \"%1\".")
                          .arg(line.text("grade")));
    if (line.has("clues")) {
        const QRegularExpressionMatch match =
            QRegularExpression(R"(\A(\d\d)(?:-(\d\d))?\z)").match(line.text("clues"));
        const ClueRange range{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
        if (!ClueRange().contains(range.fewest) || !ClueRange().contains(range.most)
            || range.fewest > range.most)
            line.complain(
                Text::tr("--clues must be a number or a rising range such as 24-28, within 17-80."));
        request.clues = range;
    }
    return request;
}

/// Each puzzle has a seed of its own, so the output does not depend on the number of jobs.
std::vector<std::optional<Grid>> makeBatch(const PuzzleRequest &request,
                                           const std::vector<std::uint64_t> &seeds, int jobs)
{
    std::vector<std::optional<Grid>> puzzles(seeds.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < seeds.size(); index = next++) {
            puzzles[index] = request.grade || request.clues ? generatePuzzle(request, seeds[index])
                                                            : duelPuzzle(seeds[index]);
            if (!puzzles[index])
                next = seeds.size();
        }
    };
    std::vector<std::jthread> helpers;
    for (int job = 1; job < jobs; ++job)
        helpers.emplace_back(work);
    work();
    helpers.clear();
    return puzzles;
}

} // namespace

ExitCode generate(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Prints new puzzles, one a line. With no grade or clues, they are duel puzzles."));
    line.addOption("kind", "KIND", Text::tr("The kind of puzzle: sudoku."));
    line.addOption("size", "N", Text::tr("The side of the grid: 9."));
    line.addOption("grade", "G", Text::tr("beginner, easy, medium, hard or expert."));
    line.addOption("clues", "A-B", Text::tr("How many clues, as a range or one number."));
    line.addOption("count", "N", Text::tr("How many puzzles; 1 by default."));
    line.addOption("seed", "N", Text::tr("The same seed gives the same puzzles."));
    line.addOption("jobs", "N", Text::tr("How many threads; one per core by default."));
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const PuzzleRequest request = readRequest(line);
    const qint64 count = line.number("count", 1, mostPuzzles).value_or(1);
    const int jobs = static_cast<int>(line.number("jobs", 1, mostJobs).value_or(QThread::idealThreadCount()));
    Random random(line.number("seed", 0, std::numeric_limits<qint64>::max())
                      .value_or(QRandomGenerator::system()->generate64()));
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;

    Progress progress(count);
    for (qint64 left = count; left > 0 && flushOutput();) {
        std::vector<std::uint64_t> seeds(std::min(left, qint64{jobs} * puzzlesPerJobAndBatch));
        std::ranges::generate(seeds, [&random] { return random.next(); });
        left -= std::ssize(seeds);
        for (const std::optional<Grid> &puzzle : makeBatch(request, seeds, jobs)) {
            if (!puzzle)
                return printError(
                    Text::tr("No such puzzle was found. Widen --clues, or choose another grade."),
                    ExitCode::Failure);
            printResult(QByteArray::fromStdString(puzzle->toLine()));
            progress.advance();
        }
    }
    return ExitCode::Success;
}

} // namespace sudoduel::cli
