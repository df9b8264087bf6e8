#include "app/cli/solving.h"

#include "app/files/puzzles/slip_text.h"
#include "core/sudoku/solver.h"

namespace sudoduel::cli {

tl::expected<Grid, const char *> solutionOf(const CommandLine &line, const PuzzleRecord &record, Progress &)
{
    const Solutions solutions = sudoduel::solve(record.clues);
    if (solutions.count == 1)
        return solutions.first;
    explainClash(line, record);
    return tl::unexpected<const char *>(solutions.count == 0 ? "none" : "multiple");
}

tl::expected<BitGrid, const char *> solutionOf(const CommandLine &line, const BinaryRecord &record,
                                               Progress &progress)
{
    const auto [solutions, problem] = examine(record.puzzle, {}, progress.withinPuzzle());
    if (solutions.count == 1 && !solutions.gaveUp)
        return solutions.first;
    explainAt(line, record.line, problem);
    if (solutions.gaveUp)
        return tl::unexpected<const char *>("unknown");
    return tl::unexpected<const char *>(solutions.count == 0 ? "none" : "multiple");
}

void explainRefusal(const CommandLine &line, const PuzzleRecord &record)
{
    if (!cluesClash(record.clues))
        explainAt(line, record.line,
                  (explainUnplayable(record.clues).value_or(QString()) + u' ' + pointAtSlip(record.clues))
                      .trimmed());
}

} // namespace sudoduel::cli
