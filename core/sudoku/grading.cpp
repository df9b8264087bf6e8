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

/// What the score is made of, gathered along the way.
struct Effort
{
    /// So high that the dearest step decides, while several like it still count for more than one.
    static constexpr double power = 12;

    /// Over the singles, one over the number that were on offer at the time.
    double scarcity = 0;
    double sumOfPowers = 0;

    /// A step is a little harder to find among more candidates than the usual 150.
    void addStep(int cost, double candidates)
    {
        sumOfPowers += std::pow(cost * std::pow(candidates / 150, 0.1), power);
    }
    double peak() const { return std::pow(sumOfPowers, 1 / power); }
};

double scoreOf(const Grading &grading, const Effort &effort)
{
    const std::vector<int> &costs = grading.complexSteps;
    const int total = std::reduce(costs.begin(), costs.end());
    switch (grading.techniques.grade) {
    case Grade::Beginner:
        return saturated(effort.scarcity, 4);
    case Grade::Easy:
        return 1 + saturated(effort.scarcity, 10);
    case Grade::Medium:
        return 2 + saturated(total + effort.scarcity / 4, 15);
    case Grade::Hard:
        return 3 + saturated(effort.peak(), 6);
    case Grade::Expert:
        break;
    }
    return 4 + std::log2(1 + effort.peak() / 4);
}

} // namespace

Grading gradePuzzle(const Grid &clues)
{
    const Grid solution = solve(clues, 1).first;
    Grading grading{solveByTechniques(clues)};
    Effort effort;
    for (Candidates candidates(clues); !candidates.openCells().empty();) {
        if (const std::vector<Single> singles = findSingles(candidates); !singles.empty()) {
            candidates.place(std::ranges::min_element(singles, {}, &Single::kind)->candidate);
            ++grading.simpleSteps;
            effort.scarcity += 1.0 / static_cast<double>(singles.size());
            continue;
        }
        const SudokuModel model(candidates, solution);
        const deduction::Deduction cheapest = *findCheapest(model);
        effort.addStep(cheapest.cost(), static_cast<double>(model.problem().literals().size()));
        candidates.eliminate(candidateOf(cheapest.ruledOut).digit, {candidateOf(cheapest.ruledOut).cell});
        grading.complexSteps.push_back(cheapest.cost());
    }
    grading.score = std::round(100 * scoreOf(grading, effort)) / 100;
    return grading;
}

} // namespace sudoduel
