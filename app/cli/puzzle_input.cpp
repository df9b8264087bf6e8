#include "app/cli/puzzle_input.h"

#include "app/cli/progress.h"
#include "app/files/json_fields.h"
#include "app/files/text_file.h"

namespace sudoduel::cli {

void addPuzzleArgument(CommandLine &line)
{
    line.addArgument("FILE", Text::tr("Puzzles in any format that SudoDuel reads; - for standard input."),
                     true);
}

std::optional<PuzzleRecords> readPuzzleArgument(const CommandLine &line)
{
    ReadResult<PuzzleRecords> records = readPuzzleFile(line.argument());
    if (records)
        return *std::move(records);
    printError(records.error().inFile(displayName(line.argument())));
    return std::nullopt;
}

void explainPuzzle(const CommandLine &line, const PuzzleRecord &record, const QString &reason)
{
    printError(ReadError{record.line, reason}.inFile(displayName(line.argument())));
}

ExitCode printJsonForEach(const CommandLine &line,
                          const std::function<QJsonObject(const PuzzleRecord &)> &describe)
{
    const std::optional<PuzzleRecords> records = readPuzzleArgument(line);
    if (!records)
        return ExitCode::BadInput;
    ExitCode code = ExitCode::Success;
    Progress progress(std::ssize(*records));
    for (const PuzzleRecord &record : *records) {
        if (const std::optional<SetupError> error = findPuzzleError(record.clues);
            error && error != SetupError::NothingToFill) {
            explainPuzzle(line, record, *explainUnplayable(record.clues));
            printResult(compactJson({{"error", error == SetupError::NoSolution ? "none" : "multiple"}}));
            code = ExitCode::Failure;
        } else {
            printResult(compactJson(describe(record)));
        }
        progress.advance();
    }
    return code;
}

} // namespace sudoduel::cli
