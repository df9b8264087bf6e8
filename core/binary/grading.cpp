#include "core/binary/grading.h"

#include "core/binary/deducer.h"
#include "core/binary/solver.h"

#include <algorithm>
#include <cmath>

namespace sudoduel {
namespace {

/// What the search for a step may spend when the earlier ones have spent so much. It shrinks, so that all
/// of them together stay near the total.
Budget::Steps allowanceAfter(Budget::Steps spent)
{
    constexpr Budget::Steps total = 150'000'000;
    return std::max((total - spent) / 6, total / 200);
}

Grade gradeForCost(PuzzleKind kind, int cost)
{
    if (cost <= ceilingOf(kind, Grade::Easy))
        return Grade::Easy;
    return cost <= ceilingOf(kind, Grade::Medium) ? Grade::Medium : Grade::Hard;
}

std::vector<deduction::Deduction> cheapestSteps(const BinaryPuzzle &puzzle, const BitGrid &board,
                                                const BitGrid &solution, Budget &budget)
{
    const BinaryModel model(puzzle, board, solution);
    return deduction::findEasiest(
        model.problem(),
        {.costsWanted = 1, .suggest = [&model] { return model.suggestions(); }, .budget = &budget});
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
    return *gradePuzzle(puzzle, {}, {});
}

std::optional<BinaryGrading> gradePuzzle(const BinaryPuzzle &puzzle, const std::stop_token &stop,
                                         const std::function<void(double)> &onProgress)
{
    Budget whole(Budget::unlimited, stop);
    const double blanks = static_cast<double>(std::ranges::count_if(
        spotsWithin(sideOf(puzzle)), [clues = cluesOf(puzzle)](Spot spot) { return !clues[spot]; }));
    const BitGrid solution = solve(puzzle, 1).first;
    BinaryGrading grading;
    double effort = 0;
    for (BitGrid board = cluesOf(puzzle); board != solution;) {
        // Steps are saved only once the grade is settled.
        Budget budget =
            whole.part(grading.grade == Grade::Hard ? allowanceAfter(whole.spent()) : Budget::unlimited);
        const std::vector<deduction::Deduction> cheapest = cheapestSteps(puzzle, board, solution, budget);
        if (whole.isSpent())
            return std::nullopt;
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
        if (onProgress)
            onProgress(static_cast<double>(grading.simpleSteps + std::ssize(grading.complexSteps)) / blanks);
    }
    grading.score = scoreOf(grading.grade, effort);
    return grading;
}

Grade gradeOf(const BinaryPuzzle &puzzle)
{
    return *gradeOf(puzzle, {});
}

std::optional<Grade> gradeOf(const BinaryPuzzle &puzzle, const std::stop_token &stop)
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
        Budget budget(Budget::unlimited, stop);
        const std::vector<deduction::Deduction> cheapest = cheapestSteps(puzzle, board, solution, budget);
        if (budget.isSpent())
            return std::nullopt;
        const deduction::Deduction &step = cheapest.front();
        if (step.cost() > ceiling)
            return Grade::Hard;
        board[spotOf(step.ruledOut)] = opposite(bitOf(step.ruledOut));
    }
    return Grade::Medium;
}

} // namespace sudoduel
