#include "app/cli/puzzle_input.h"

#include "app/files/text/text_file.h"
#include "core/binary/solver.h"

namespace sudoduel::cli {

void addPuzzleArgument(CommandLine &line)
{
    line.addArgument("FILE", Text::tr("Puzzles in any format that SudoDuel reads; - for standard input."),
                     true);
}

std::optional<Puzzles> readPuzzleArgument(const CommandLine &line)
{
    ReadResult<Puzzles> puzzles = readTextFile(line.argument()).and_then([](const QString &text) {
        const auto either = [](auto records) { return Puzzles(std::move(records)); };
        return looksLikeBinaryPuzzles(text) ? parseBinaryPuzzles(text).map(either)
                                            : parsePuzzles(text).map(either);
    });
    if (puzzles)
        return *std::move(puzzles);
    printError(puzzles.error().inFile(displayName(line.argument())));
    return std::nullopt;
}

bool cluesClash(const Grid &clues)
{
    return clues.firstClash().has_value();
}

bool cluesClash(const BinaryPuzzle &puzzle)
{
    return !clashesIn(puzzle, cluesOf(puzzle)).empty();
}

void explainAt(const CommandLine &line, int number, const std::optional<QString> &reason)
{
    if (reason)
        printError(ReadError{number, *reason}.inFile(displayName(line.argument())));
}

} // namespace sudoduel::cli
