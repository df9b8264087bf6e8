#include "core/sudoku/easiest_steps.h"

#include <algorithm>

namespace sudoduel {

Steps findEasiestSteps(const Candidates &candidates, bool allowsUniqueness, const std::stop_token &stop)
{
    Steps steps;
    Steps overlong;
    for (const Technique technique : techniquesByEase()) {
        const TechniqueRule &rule = ruleOf(technique);
        if (stop.stop_requested() || (!steps.empty() && ruleOf(steps.front().technique).level < rule.level))
            break;
        if (rule.needsUniqueness && !allowsUniqueness)
            continue;
        for (Step &step : rule.find(candidates))
            (std::ssize(step.chain) > mostEasyLinks ? overlong : steps).push_back(std::move(step));
    }
    return steps.empty() ? overlong : steps;
}

int effortOf(const Step &step)
{
    const std::span<const Technique> order = techniquesByEase();
    const auto place = std::ranges::find(order, step.technique) - order.begin();
    return static_cast<int>(place) + 2 * std::max(step.cells.size(), static_cast<int>(step.chain.size()));
}

} // namespace sudoduel
