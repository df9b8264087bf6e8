#include "app/cli/puzzle_input.h"
#include "app/files/puzzles/puzzle_writer.h"
#include "core/binary/solver.h"
#include "core/sudoku/solver.h"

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
        const auto solutions = sudoduel::solve(puzzleIn(record));
        if (solutions.count == 1) {
            printResult(formatSolution(puzzleIn(record), solutions.first, pretty));
        } else {
            printResult(solutions.count == 0 ? "none" : "multiple");
            code = ExitCode::Failure;
            explainClash(line, record);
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
