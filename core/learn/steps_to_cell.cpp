#include "core/learn/steps_to_cell.h"

#include "core/sudoku/singles.h"

#include <algorithm>
#include <functional>

namespace sudoduel {
namespace {

bool hasSingleIn(const Candidates &candidates, Cell cell)
{
    return std::ranges::any_of(findSingles(candidates),
                               [cell](const Single &single) { return single.candidate.cell == cell; });
}

/// Whether each pattern is on the board when its turn comes, and the cell's single after the last.
bool stepsReachCell(Candidates candidates, Cell cell, const Steps &steps)
{
    Candidates atTheEnd = candidates;
    for (const Step &step : steps)
        step.applyTo(atTheEnd);
    if (!hasSingleIn(atTheEnd, cell))
        return false;
    for (const Step &step : steps) {
        const Steps uses = ruleOf(step.technique).find(candidates);
        if (std::ranges::none_of(uses, [&step](const Step &use) {
                return use.digits == step.digits
                       && std::ranges::all_of(step.targets(), std::bind_front(&Step::rulesOut, &use));
            }))
            return false;
        step.applyTo(candidates);
    }
    return true;
}

Steps usesOfFirstThatApplies(const Candidates &candidates, std::span<const Technique> techniques)
{
    for (const Technique technique : techniques) {
        if (Steps uses = ruleOf(technique).find(candidates); !uses.empty())
            return uses;
    }
    return {};
}

} // namespace

std::optional<Steps> stepsToCell(const Candidates &candidates, Cell cell,
                                 std::span<const Technique> techniques)
{
    Steps steps;
    for (Candidates reached = candidates; !hasSingleIn(reached, cell);) {
        const Steps uses = usesOfFirstThatApplies(reached, techniques);
        if (uses.empty())
            return std::nullopt;
        steps.push_back(uses.front());
        steps.back().applyTo(reached);
    }
    for (auto index = std::ssize(steps) - 2; index >= 0; --index) {
        Steps fewer = steps;
        fewer.erase(fewer.begin() + index);
        if (stepsReachCell(candidates, cell, fewer))
            steps = std::move(fewer);
    }
    return steps;
}

} // namespace sudoduel
