#include "app/cli/solving.h"
#include "app/files/puzzles/puzzle_writer.h"

namespace sudoduel::cli {
namespace {

QByteArray formatSolution(const Grid &, const Grid &solution, bool pretty)
{
    return pretty ? formatAsGrid(solution) : QByteArray::fromStdString(solution.toLine());
}

QByteArray formatSolution(const BinaryPuzzle &puzzle, const BitGrid &solution, bool pretty)
{
    return pretty ? formatRows(puzzle, solution, " ") : formatCells(puzzle, solution);
}

template <typename Record>
ExitCode solveEach(const CommandLine &line, const std::vector<Record> &records)
{
    const bool pretty = line.has("pretty");
    ExitCode code = ExitCode::Success;
    Progress progress(std::ssize(records));
    for (const Record &record : records) {
        if (pretty && &record != &records.front())
            printResult({});
        if (const auto solution = solutionOf(line, record, progress)) {
            printResult(formatSolution(puzzleIn(record), *solution, pretty));
        } else {
            printResult(solution.error());
            code = ExitCode::Failure;
        }
        progress.advance();
    }
    return code;
}

} // namespace

ExitCode solve(const QStringList &arguments)
{
    CommandLine line(Text::tr(
        "Prints each puzzle's solution, \"none\" or \"multiple\". Exits with 1 unless all are unique."));
    addPuzzleArgument(line);
    line.addFlag("pretty", Text::tr("Print each solution as a grid."));
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const std::optional<Puzzles> puzzles = readPuzzleArgument(line);
    if (!puzzles)
        return ExitCode::BadInput;
    return std::visit([&line](const auto &records) { return solveEach(line, records); }, *puzzles);
}

} // namespace sudoduel::cli
