#include "app/cli/progress.h"
#include "app/cli/puzzle_input.h"
#include "app/files/puzzle_writer.h"
#include "core/sudoku/solver.h"

namespace sudoduel::cli {

ExitCode solve(const QStringList &arguments)
{
    CommandLine line(Text::tr(
        "Prints each puzzle's solution, \"none\" or \"multiple\". Exits with 1 unless all are unique."));
    addPuzzleArgument(line);
    line.addFlag("pretty", Text::tr("Print each solution as nine rows."));
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const std::optional<PuzzleRecords> records = readPuzzleArgument(line);
    if (!records)
        return ExitCode::BadInput;

    const bool pretty = line.has("pretty");
    ExitCode code = ExitCode::Success;
    Progress progress(std::ssize(*records));
    for (const PuzzleRecord &record : *records) {
        if (pretty && &record != &records->front())
            printResult({});
        const Solutions solutions = sudoduel::solve(record.clues);
        if (solutions.count == 1) {
            printResult(pretty ? formatAsGrid(solutions.first)
                               : QByteArray::fromStdString(solutions.first.toLine()));
        } else {
            printResult(solutions.count == 0 ? "none" : "multiple");
            code = ExitCode::Failure;
            if (record.clues.firstClash())
                explainPuzzle(line, record, *explainUnplayable(record.clues));
        }
        progress.advance();
    }
    return code;
}

} // namespace sudoduel::cli
