#pragma once

#include "app/cli/subcommands.h"
#include "app/files/puzzle_file.h"

#include <QJsonObject>

#include <functional>

namespace sudoduel::cli {

/// Declares the FILE argument of a command that works on puzzles.
void addPuzzleArgument(CommandLine &line);
/// The puzzles of that file; nothing, after printing why, if it cannot be read.
std::optional<PuzzleRecords> readPuzzleArgument(const CommandLine &line);
/// Says on standard error why one of them cannot be played.
void explainPuzzle(const CommandLine &line, const PuzzleRecord &record, const QString &reason);

/// Prints a line for each puzzle of that file. One that has no single solution gets {"error": …}, and
/// makes the exit code a failure.
ExitCode printJsonForEach(const CommandLine &line,
                          const std::function<QJsonObject(const PuzzleRecord &)> &describe);

} // namespace sudoduel::cli
