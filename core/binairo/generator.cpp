#include "core/binairo/generator.h"

#include "core/binairo/solver.h"
#include "core/binary/deducer.h"
#include "core/binary/grading.h"
#include "core/binary/line_search.h"

namespace sudoduel {
namespace {

/// Whether the other clues give this one back by steps of at most `cost`. Whatever solved the puzzle
/// with the clue then solves it without, so it keeps its one solution.
bool isRedundant(const BitGrid &clues, Spot spot, int cost, Deducer &deducer, const LineLogic &logic)
{
    BitGrid board = clues;
    board[spot].reset();
    deducer.fill(board, 1, spot);
    if (!board[spot] && cost > 1) {
        // A second solution is found far sooner than dear steps run out.
        BitGrid reversed = board;
        reversed[spot] = opposite(*clues[spot]);
        if (searchLines(logic, reversed, 1).count == 0)
            deducer.fill(board, cost, spot);
    }
    return board[spot].has_value();
}

} // namespace

std::optional<Binairo> attemptBinairo(Generation &generation)
{
    const auto [kind, side, grade] = generation.request;
    Binairo puzzle{side};
    const LineLogic logic = lineLogicOf(puzzle);
    puzzle.clues = searchLines(logic, {}, 1, generation.random.next()).first;
    Deducer deducer(puzzle, puzzle.clues);
    std::vector<Spot> spots = spotsWithin(side);
    generation.random.shuffle(spots);
    for (std::size_t next = 0; next < spots.size(); ++next) {
        if (generation.stop.stop_requested())
            return std::nullopt;
        if (isRedundant(puzzle.clues, spots[next], ceilingOf(kind, grade), deducer, logic))
            puzzle.clues[spots[next]].reset();
        // The later clues take much the longest.
        const double done = static_cast<double>(next + 1) / static_cast<double>(spots.size());
        generation.report(done * done * done);
    }
    return gradeOf(puzzle) == grade ? std::optional(puzzle) : std::nullopt;
}

} // namespace sudoduel
