#include "core/sudoku/drill.h"

#include "core/sudoku/disguise.h"
#include "core/sudoku/drill_bank.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/needed_techniques.h"
#include "core/sudoku/solver.h"

namespace sudoduel {
namespace {

// Counted and not timed, so that a seed gives one result.
constexpr int newPuzzlesForDrill = 25;
constexpr int newPuzzlesForGame = 400;
constexpr int disguisesTried = 8;

/// A new puzzle that suits, or else one of the bank's in disguise.
template <typename Suits>
Grid puzzleThat(const Suits &suits, Technique technique, int newPuzzles, std::uint64_t seed)
{
    Random random(seed);
    for (int attempt = 0; attempt < newPuzzles; ++attempt) {
        const Grid clues = *generatePuzzle({.clues = ClueRange{.most = 30}}, random.next());
        if (suits(clues, technique))
            return clues;
    }
    std::vector<Grid> bank = bankedPuzzles(technique);
    random.shuffle(bank);
    for (int attempt = 0; attempt < disguisesTried; ++attempt) {
        if (const Grid clues = disguised(bank[attempt % bank.size()], random); suits(clues, technique))
            return clues;
    }
    return bank.front();
}

} // namespace

Drill drillFor(Technique technique, std::uint64_t seed)
{
    const Grid clues = puzzleThat(hurdleFor, technique, newPuzzlesForDrill, seed);
    Hurdle hurdle = *hurdleFor(clues, technique);
    const Grid solution = solve(clues, 1).first;
    Grid grid = solution;
    for (const Cell cell : hurdle.candidates.openCells())
        grid.clear(cell);
    return {clues, grid, solution, hurdle.candidates, std::move(hurdle.steps)};
}

Grid puzzleNeeding(Technique technique, std::uint64_t seed)
{
    return puzzleThat(needsTechnique, technique, newPuzzlesForGame, seed);
}

} // namespace sudoduel
