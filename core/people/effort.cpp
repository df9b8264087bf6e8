#include "core/people/effort.h"

#include "core/people/outlook.h"
#include "core/sudoku/solver.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Where someone who sees no single gets on in the end, by a technique or by trying.
Cell pickTightestCell(const Candidates &candidates, Random &random)
{
    for (int count = 2; count <= Digit::count; ++count) {
        if (const CellSet cells = candidates.cellsWith(count); !cells.empty())
            return random.pick(cells);
    }
    return candidates.openCells().first();
}

} // namespace

Effort effortOfStep(int emptyCells, Ease onOffer, const Habits &habits)
{
    return {habits.entering, habits.looking * emptyCells * easeInBox / (onOffer + habits.otherwise)};
}

Effort effortOfStep(const Grid &position)
{
    return effortOfStep(position.emptyCells().size(), totalEase(Outlook(position).openings()));
}

Effort effortOf(const Grid &puzzle, Walks walks, const Habits &habits)
{
    const Grid solution = solve(puzzle, 1).first;
    const int emptyCells = puzzle.emptyCells().size();
    const int steps = std::min(walks.steps, emptyCells);
    const Outlook start(puzzle, habits);
    Millis looking{};
    for (int walk = 0; walk < walks.count; ++walk) {
        Random random(walk);
        Outlook outlook = start;
        for (int step = 0; step < steps; ++step) {
            const std::vector<Opening> &openings = outlook.openings();
            looking += effortOfStep(emptyCells - step, totalEase(openings), habits).looking;
            const Cell cell = openings.empty() ? pickTightestCell(outlook.candidates(), random)
                                               : pickOpening(openings, random).candidate.cell;
            outlook.place({cell, solution.at(cell).value_or(Digit())});
        }
    }
    return {habits.entering * steps, looking / walks.count};
}

} // namespace sudoduel
