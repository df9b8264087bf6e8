#include "core/binary/grading.h"

#include "core/binary/deducer.h"
#include "core/binary/solver.h"

#include <algorithm>
#include <cmath>

namespace sudoduel {
namespace {

Grade gradeForCost(PuzzleKind kind, int cost)
{
    if (cost <= ceilingOf(kind, Grade::Easy))
        return Grade::Easy;
    return cost <= ceilingOf(kind, Grade::Medium) ? Grade::Medium : Grade::Hard;
}

std::vector<deduction::Deduction> cheapestSteps(const BinaryPuzzle &puzzle, const BitGrid &board,
                                                const BitGrid &solution)
{
    const BinaryModel model(puzzle, board, solution);
    return deduction::findEasiest(model.problem(), {1, [&model] { return model.suggestions(); }});
}

/// Each grade has a unit of its own, as for Sudoku, and rounding never reaches the next.
double scoreOf(Grade grade, double effort)
{
    constexpr double middlingEffort = 60;
    return static_cast<double>(indexOf(grade)) + std::floor(100 * effort / (effort + middlingEffort)) / 100;
}

} // namespace

BinaryGrading gradePuzzle(const BinaryPuzzle &puzzle)
{
    const BitGrid solution = solve(puzzle, 1).first;
    BinaryGrading grading;
    double effort = 0;
    for (BitGrid board = cluesOf(puzzle); board != solution;) {
        const std::vector<deduction::Deduction> cheapest = cheapestSteps(puzzle, board, solution);
        const int cost = cheapest.front().cost();
        const Spot spot = spotOf(cheapest.front().ruledOut);
        board[spot] = solution[spot];
        if (cost == 1)
            ++grading.simpleSteps;
        else
            grading.complexSteps.push_back(cost);
        grading.grade = std::max(grading.grade, gradeForCost(kindOf(puzzle), cost));
        // A step is harder to find if it is dear, and if there are few like it.
        effort += cost * cost / static_cast<double>(cheapest.size());
    }
    grading.score = scoreOf(grading.grade, effort);
    return grading;
}

Grade gradeOf(const BinaryPuzzle &puzzle)
{
    const BitGrid solution = solve(puzzle, 1).first;
    const int easy = ceilingOf(kindOf(puzzle), Grade::Easy);
    const int ceiling = ceilingOf(kindOf(puzzle), Grade::Medium);
    Deducer deducer(puzzle, solution);
    BitGrid board = cluesOf(puzzle);
    if (deducer.fill(board, easy).empty())
        return Grade::Easy;
    if (ceiling <= deduction::exactCost)
        return deducer.fill(board, ceiling).empty() ? Grade::Medium : Grade::Hard;
    // Exact steps lead to the same place in any order. The others must be those of gradePuzzle().
    while (!deducer.fill(board, easy).empty()) {
        const deduction::Deduction step = cheapestSteps(puzzle, board, solution).front();
        if (step.cost() > ceiling)
            return Grade::Hard;
        board[spotOf(step.ruledOut)] = opposite(bitOf(step.ruledOut));
    }
    return Grade::Medium;
}

} // namespace sudoduel
