#include "core/sudoku/fill_level.h"

#include "core/puzzle/random.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"
#include "core/vocabulary.h"

namespace sudoduel {
namespace {

/// In the order of the enum.
constexpr std::array clueRanges{ClueRange{32, 32}, ClueRange{20, 22}, ClueRange{8, 8}};

Grid someCellsOf(const Grid &solution, int count, Random &random)
{
    Grid clues;
    for (; count > 0; --count) {
        const Cell cell = random.pick(clues.emptyCells());
        clues.set(cell, *solution.at(cell));
    }
    return clues;
}

} // namespace

int percentOf(FillLevel level)
{
    return std::array{40, 25, 10}[indexOf(level)];
}

Grid puzzleAt(FillLevel level, std::uint64_t seed)
{
    Random random(seed);
    const ClueRange range = clueRanges[indexOf(level)];
    if (level == FillLevel::Ten)
        return someCellsOf(solve(duelPuzzle(random.next()), 1).first, range.most, random);
    const std::optional<Grade> grade = level == FillLevel::Forty ? std::optional(Grade::Easy) : std::nullopt;
    for (;;) {
        if (const std::optional<Grid> clues = generatePuzzle({grade, range}, random.next()))
            return *clues;
    }
}

std::optional<FillLevel> fillLevelOf(const Grid &clues)
{
    for (const FillLevel level : allFillLevels) {
        if (clueRanges[indexOf(level)].contains(clues.filledCells().size()))
            return level;
    }
    return std::nullopt;
}

} // namespace sudoduel
