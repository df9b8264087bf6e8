#include "core/sudoku/grading.h"

#include "core/sudoku/hints.h"
#include "core/sudoku/solver.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sudoduel {
namespace {

/// Grows from 0 towards 1, and is one half at `half`.
double saturated(double amount, double half)
{
    return amount / (amount + half);
}

/// `scarcity` adds up, over the singles, one over the number that were on offer at the time.
double scoreOf(const Grading &grading, double scarcity)
{
    const std::vector<int> &costs = grading.complexSteps;
    const int hardest = costs.empty() ? 0 : std::ranges::max(costs);
    const int total = std::reduce(costs.begin(), costs.end());
    switch (grading.techniques.grade) {
    case Grade::Beginner:
        return saturated(scarcity, 4);
    case Grade::Easy:
        return 1 + saturated(scarcity, 10);
    case Grade::Medium:
        return 2 + saturated(total + scarcity / 4, 15);
    case Grade::Hard:
        return 3 + saturated(hardest + total / 10.0, 10);
    case Grade::Expert:
        break;
    }
    return 4 + std::log2(1 + hardest / 4.0 + total / 200.0);
}

} // namespace

Grading gradePuzzle(const Grid &clues)
{
    const Grid solution = solve(clues, 1).first;
    Grading grading{solveByTechniques(clues)};
    double scarcity = 0;
    for (Candidates candidates(clues); !candidates.openCells().empty();) {
        if (const std::vector<Single> singles = findSingles(candidates); !singles.empty()) {
            candidates.place(std::ranges::min_element(singles, {}, &Single::kind)->candidate);
            ++grading.simpleSteps;
            scarcity += 1.0 / static_cast<double>(singles.size());
            continue;
        }
        const deduction::Deduction cheapest = *findCheapest(SudokuModel(candidates, solution));
        candidates.eliminate(candidateOf(cheapest.ruledOut).digit, {candidateOf(cheapest.ruledOut).cell});
        grading.complexSteps.push_back(cheapest.cost());
    }
    grading.score = std::round(100 * scoreOf(grading, scarcity)) / 100;
    return grading;
}

} // namespace sudoduel
