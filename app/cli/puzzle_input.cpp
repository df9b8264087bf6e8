#include "app/cli/puzzle_input.h"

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

} // namespace sudoduel::cli
