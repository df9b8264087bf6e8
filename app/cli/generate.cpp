#include "app/cli/progress.h"
#include "app/cli/subcommands.h"
#include "app/files/json_fields.h"
#include "app/files/puzzles/binary_file.h"
#include "core/binary/generator.h"
#include "core/match/deal.h"
#include "core/puzzle/random.h"
#include "core/sudoku/drill.h"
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

/// How to make the puzzles that were asked for.
struct Recipe
{
    /// The text of a seed's puzzle, with no final line ending; nothing if the search failed.
    std::function<std::optional<QByteArray>(std::uint64_t)> make;
    QString failure;
    /// Results and progress appear between batches, so slower puzzles come in smaller ones.
    int perJobAndBatch = 1;
    bool blankLineBetween = false;
};

Recipe sudokuRecipe(CommandLine &line)
{
    PuzzleRequest request;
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
    const auto make = [request](std::uint64_t seed) {
        const std::optional<Grid> puzzle =
            request.grade || request.clues ? generatePuzzle(request, seed) : duelPuzzle(seed);
        return puzzle ? std::optional(QByteArray::fromStdString(puzzle->toLine())) : std::nullopt;
    };
    // Jobs wait for each other after a batch, so it is as long as it can be; rare clue counts are slow.
    return {make, Text::tr("No such puzzle was found. Widen --clues, or choose another grade."),
            request.clues ? 32 : 512, false};
}

Recipe techniqueRecipe(CommandLine &line)
{
    for (const char *other : {"grade", "clues", "even"})
        line.allowOnlyOneOf({"technique", other});
    const std::optional<Technique> technique = techniqueFromId(line.text("technique").toStdString());
    if (!technique) {
        QStringList names;
        for (const Technique known : techniquesByEase())
            names.append(toQString(ruleOf(known).id));
        line.complain(Text::tr("There is no technique \"%1\". These are: %2.")
                          .arg(line.text("technique"), names.join(", ")));
    }
    const auto make = [technique](std::uint64_t seed) {
        return std::optional(QByteArray::fromStdString(puzzleNeeding(*technique, seed).toLine()));
    };
    return {make, {}, 4, false};
}

Recipe evenRecipe(CommandLine &line)
{
    line.allowOnlyOneOf({"even", "grade"});
    line.allowOnlyOneOf({"even", "clues"});
    const QRegularExpressionMatch match = QRegularExpression(R"(\A(\d+),(\d+)\z)").match(line.text("even"));
    const Pace fast(match.captured(1).toInt());
    const Pace slow(match.captured(2).toInt());
    if (std::min(fast, slow) < fastestPace || std::max(fast, slow) > slowestPace) {
        line.complain(Text::tr("--even must be two paces such as 4000,8000, each from %1 to %2 milliseconds "
                               "a cell, not \"%3\".")
                          .arg(fastestPace.count())
                          .arg(slowestPace.count())
                          .arg(line.text("even")));
    } else if (fast > slow) {
        line.complain(Text::tr("--even takes the faster pace, which is the smaller number, first."));
    }
    const auto make = [fast, slow](std::uint64_t seed) {
        Setup duel{.seats = {{.team = 0, .pace = fast}, {.team = 1, .pace = slow}}};
        dealByPace(duel, Fairness::Even, seed);
        const auto lineOf = [&duel](SeatIndex seat) {
            return duel.puzzles[duel.seats[seat].puzzle].toLine();
        };
        return std::optional(QByteArray::fromStdString(lineOf(0) + '\n' + lineOf(1)));
    };
    return {make, {}, 32, false};
}

Recipe binaryRecipe(CommandLine &line, PuzzleKind kind)
{
    BinaryRequest request{kind};
    if (line.has("size"))
        request.side = line.text("size").toInt();
    if (const SideRange sides = sidesOf(kind); !sides.contains(request.side)) {
        const QString problem = kind == PuzzleKind::Binairo
                                    ? Text::tr("A Binairo's --size must be even, from %1 to %2, not \"%3\".")
                                    : Text::tr("An Aquarium's --size must be from %1 to %2, not \"%3\".");
        line.complain(problem.arg(sides.smallest).arg(sides.largest).arg(line.text("size")));
    }
    const std::optional<Grade> grade = gradeFromId(line.text("grade").toLower().toStdString());
    if (line.has("grade") && (!grade || grade == Grade::Beginner || grade == Grade::Expert))
        line.complain(
            Text::tr("For a Binairo or an Aquarium, --grade must be easy, medium or hard, not \"%1\".")
                .arg(line.text("grade")));
    request.grade = grade.value_or(request.grade);
    for (const char *option : {"clues", "even", "technique"}) {
        if (line.has(option))
            line.complain(Text::tr("--%1 applies only to a Sudoku.").arg(option));
    }
    const auto make = [request](std::uint64_t seed) {
        const std::optional<BinaryPuzzle> puzzle = generatePuzzle(request, seed);
        return puzzle ? std::optional(formatPuzzle(*puzzle).chopped(1)) : std::nullopt;
    };
    return {make, Text::tr("No such puzzle was found. Try another seed, size or grade."), 4, true};
}

Recipe readRecipe(CommandLine &line)
{
    const std::optional<PuzzleKind> kind = puzzleKindFromId(line.text("kind").toLower().toStdString());
    if (line.has("kind") && !kind)
        line.complain(
            Text::tr("--kind must be sudoku, binairo or aquarium, not \"%1\".").arg(line.text("kind")));
    if (kind && kind != PuzzleKind::Sudoku)
        return binaryRecipe(line, *kind);
    if (line.has("size") && line.text("size") != "9")
        line.complain(Text::tr("A Sudoku's --size is 9."));
    if (line.has("technique"))
        return techniqueRecipe(line);
    return line.has("even") ? evenRecipe(line) : sudokuRecipe(line);
}

/// Each puzzle has a seed of its own, so the output does not depend on the number of jobs.
std::vector<std::optional<QByteArray>> makeBatch(const Recipe &recipe,
                                                 const std::vector<std::uint64_t> &seeds, int jobs)
{
    std::vector<std::optional<QByteArray>> puzzles(seeds.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < seeds.size(); index = next++) {
            puzzles[index] = recipe.make(seeds[index]);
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
    CommandLine line(Text::tr("Prints new puzzles. Sudokus with no grade or clues are duel puzzles."));
    line.addOption("kind", "KIND", Text::tr("sudoku (the default), binairo or aquarium."));
    line.addOption(
        "size", "N",
        Text::tr("The side of a Binairo (even, 6 to 14) or an Aquarium (6 to 15); 10 by default."));
    line.addOption(
        "grade", "G",
        Text::tr(
            "easy, medium or hard; for a Sudoku also beginner or expert. Other kinds are easy by default."));
    line.addOption("clues", "A-B", Text::tr("How many clues a Sudoku has, as a range or one number."));
    line.addOption("technique", "NAME",
                   Text::tr("Sudokus that need this technique and none harder, such as x-wing."));
    line.addOption(
        "even", "FAST_MS,SLOW_MS",
        Text::tr(
            "Prints pairs of Sudokus that take equally long at these two paces, the faster player's first."));
    line.addOption("count", "N", Text::tr("How many puzzles; 1 by default."));
    line.addOption("seed", "N", Text::tr("The same seed gives the same puzzles."));
    line.addOption("jobs", "N", Text::tr("How many threads; one per core by default."));
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const Recipe recipe = readRecipe(line);
    const qint64 count = line.number("count", 1, mostPuzzles).value_or(1);
    const int jobs = static_cast<int>(line.number("jobs", 1, mostJobs).value_or(QThread::idealThreadCount()));
    Random random(line.number("seed", 0, std::numeric_limits<qint64>::max())
                      .value_or(QRandomGenerator::system()->generate64()));
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;

    Progress progress(count);
    for (qint64 left = count; left > 0 && flushOutput();) {
        std::vector<std::uint64_t> seeds(std::min(left, qint64{jobs} * recipe.perJobAndBatch));
        std::ranges::generate(seeds, [&random] { return random.next(); });
        for (const std::optional<QByteArray> &puzzle : makeBatch(recipe, seeds, jobs)) {
            if (!puzzle)
                return printError(recipe.failure, ExitCode::Failure);
            --left;
            printResult(recipe.blankLineBetween && left > 0 ? *puzzle + '\n' : *puzzle);
            progress.advance();
        }
    }
    return ExitCode::Success;
}

} // namespace sudoduel::cli
