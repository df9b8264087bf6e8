#pragma once

#include "app/cli/progress.h"
#include "app/cli/puzzle_input.h"
#include "app/files/json_fields.h"

#include <tl/expected.hpp>

namespace sudoduel::cli {

/// The one solution; or "none", "multiple", or "unknown" if the search gave up. Standard error is told why,
/// except for a Sudoku whose clues do not clash: those come by the thousand.
tl::expected<Grid, const char *> solutionOf(const CommandLine &line, const PuzzleRecord &record,
                                            Progress &progress);
tl::expected<BitGrid, const char *> solutionOf(const CommandLine &line, const BinaryRecord &record,
                                               Progress &progress);

/// Tells standard error what solutionOf() left unsaid about a Sudoku that it refused.
void explainRefusal(const CommandLine &line, const PuzzleRecord &record);

/// Prints a line for each puzzle, which `describe` makes from its record, its solution and the progress. One
/// that has no single solution gets {"error": …}, and makes the exit code a failure.
template <typename Record, typename Describe>
ExitCode describeEach(const CommandLine &line, const std::vector<Record> &records, const Describe &describe)
{
    ExitCode code = ExitCode::Success;
    Progress progress(std::ssize(records));
    for (const Record &record : records) {
        if (const auto solution = solutionOf(line, record, progress)) {
            printResult(compactJson(describe(record, *solution, progress)));
        } else {
            if constexpr (std::is_same_v<Record, PuzzleRecord>)
                explainRefusal(line, record);
            printResult(compactJson({{"error", solution.error()}}));
            code = ExitCode::Failure;
        }
        progress.advance();
    }
    return code;
}

} // namespace sudoduel::cli
