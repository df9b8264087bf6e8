#include "core/people/tailoring.h"

#include "core/people/effort.h"
#include "core/people/outlook.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"

#include <algorithm>

namespace sudoduel {
namespace {

constexpr int mostSparsePuzzles = 12;
constexpr int mostWaysToEase = 8;
constexpr int closeEnoughPercent = 2;
/// Enough to steer a search, whose result is then measured in full.
constexpr Walks roughWalks{.count = 3};

Millis roughTimeOf(const Grid &clues)
{
    return effortOf(clues, roughWalks).total();
}

std::vector<Cell> inRandomOrder(CellSet cells, Random &random)
{
    std::vector<Cell> order;
    order.reserve(cells.size());
    for (const Cell cell : cells)
        order.push_back(cell);
    random.shuffle(order);
    return order;
}

bool completesAUnit(const Grid &clues, Cell cell)
{
    const CellSet others = clues.emptyCells() - CellSet{cell};
    return std::ranges::any_of(std::array{UnitKind::Row, UnitKind::Column, UnitKind::Box},
                               [&](UnitKind kind) { return !unitOf(cell, kind).cells().intersects(others); });
}

/// With no clue to spare, and not yet timed.
TailoredPuzzle sparsePuzzle(Random &random)
{
    // It is the one generator that never changes.
    const Grid solution = solve(duelPuzzle(random.next()), 1).first;
    Grid clues = solution;
    for (const Cell cell : inRandomOrder(CellSet::all(), random)) {
        clues.clear(cell);
        if (!scanningBoxesSuffices(clues))
            clues.set(cell, *solution.at(cell));
    }
    return {clues, solution};
}

/// The puzzle, and then each with one clue more than the last.
std::vector<Grid> everEasier(const TailoredPuzzle &puzzle, Random &random)
{
    std::vector<Grid> series{puzzle.clues};
    Grid clues = puzzle.clues;
    for (const Cell cell : inRandomOrder(clues.emptyCells(), random)) {
        if (!completesAUnit(clues, cell)) {
            clues.set(cell, *puzzle.solution.at(cell));
            series.push_back(clues);
        }
    }
    return series;
}

/// The same puzzle with clues added, if it takes longer than `time`.
TailoredPuzzle easedTo(Millis time, const TailoredPuzzle &puzzle, Random &random)
{
    const auto missOf = [time](const TailoredPuzzle &one) { return std::chrono::abs(one.time - time); };
    TailoredPuzzle best = puzzle;
    for (int way = 0;
         way < mostWaysToEase && puzzle.time > time && missOf(best) * 100 > time * closeEnoughPercent;
         ++way) {
        const std::vector<Grid> series = everEasier(puzzle, random);
        // By hand, since times do not always fall and the standard search is then free to differ.
        std::size_t longer = 0;
        std::size_t shorter = series.size() - 1;
        while (shorter - longer > 1) {
            const std::size_t middle = (longer + shorter) / 2;
            (roughTimeOf(series[middle]) > time ? longer : shorter) = middle;
        }
        for (const std::size_t index : {longer, shorter}) {
            const TailoredPuzzle eased{series[index], puzzle.solution, effortOf(series[index]).total()};
            best = std::ranges::min(best, eased, {}, missOf);
        }
    }
    return best;
}

} // namespace

TailoredPuzzle puzzleTaking(Millis time, Random &random)
{
    TailoredPuzzle hardest;
    for (int attempt = 0; attempt < mostSparsePuzzles && hardest.time < time; ++attempt) {
        TailoredPuzzle puzzle = sparsePuzzle(random);
        puzzle.time = effortOf(puzzle.clues).total();
        hardest = std::ranges::max(hardest, puzzle, {}, &TailoredPuzzle::time);
    }
    return easedTo(time, hardest, random);
}

} // namespace sudoduel
