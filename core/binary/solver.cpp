#include "core/binary/solver.h"

#include "core/binary/line_search.h"
#include "core/binary/model.h"

namespace sudoduel {
namespace {

using deduction::Constraint;

/// Whether the literal at that position, as the board has it, helps to break the broken constraint.
bool isToBlame(const Constraint &constraint, std::size_t position, const BitGrid &board)
{
    const std::optional<bool> truth = truthOn(board, constraint.literals[position]);
    return truth && constraint.isStrainedBy(position, *truth);
}

} // namespace

BinarySolutions solve(const BinaryPuzzle &puzzle, int limit)
{
    Budget budget;
    return solveWithin(budget, puzzle, limit);
}

BinarySolutions solveWithin(Budget &budget, const BinaryPuzzle &puzzle, int limit)
{
    return searchLinesWithin(budget, lineLogicOf(puzzle), cluesOf(puzzle), limit);
}

SpotSet clashesIn(const BinaryPuzzle &puzzle, const BitGrid &board)
{
    SpotSet clashes;
    for (const BinaryRule &rule : rulesOf(puzzle)) {
        const Constraint constraint = constraintOf(puzzle, rule);
        if (standingOn(board, constraint) != deduction::Standing::Broken)
            continue;
        for (std::size_t position = 0; position < constraint.literals.size(); ++position) {
            if (isToBlame(constraint, position, board))
                clashes.insert(spotOf(constraint.literals[position]));
        }
    }
    return clashes;
}

} // namespace sudoduel
