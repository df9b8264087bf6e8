#pragma once

#include "app/cli/subcommands.h"
#include "app/files/puzzles/binary_file.h"
#include "app/files/puzzles/puzzle_file.h"

#include <variant>

namespace sudoduel::cli {

using Puzzles = std::variant<PuzzleRecords, BinaryRecords>;

/// Declares the FILE argument of a command that works on puzzles.
void addPuzzleArgument(CommandLine &line);
/// The puzzles of that file; nothing, after printing why, if it cannot be read.
std::optional<Puzzles> readPuzzleArgument(const CommandLine &line);

inline const Grid &puzzleIn(const PuzzleRecord &record)
{
    return record.clues;
}

inline const BinaryPuzzle &puzzleIn(const BinaryRecord &record)
{
    return record.puzzle;
}

bool cluesClash(const Grid &clues);
bool cluesClash(const BinaryPuzzle &puzzle);

/// Says on standard error why a puzzle of that file cannot be played, if there is a reason.
void explainAt(const CommandLine &line, int number, const std::optional<QString> &reason);

template <typename Record>
void explainClash(const CommandLine &line, const Record &record)
{
    if (cluesClash(puzzleIn(record)))
        explainAt(line, record.line, explainUnplayable(puzzleIn(record)));
}

} // namespace sudoduel::cli
