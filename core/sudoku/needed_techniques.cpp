#include "core/sudoku/needed_techniques.h"

#include "core/sudoku/easiest_steps.h"
#include "core/sudoku/guidance.h"

#include <algorithm>

namespace sudoduel {
namespace {

Steps usesOfEasiest(const Candidates &candidates, Technique hardest)
{
    for (const Technique technique : techniquesByEase()) {
        if (Steps steps = ruleOf(technique).find(candidates); !steps.empty() || technique == hardest)
            return steps;
    }
    return {};
}

} // namespace

HurdleCourse hurdlesOf(const Grid &clues, Technique hardest)
{
    std::vector<Hurdle> hurdles;
    Candidates candidates(clues);
    for (placeAllSingles(candidates); !candidates.openCells().empty(); placeAllSingles(candidates)) {
        Steps steps = usesOfEasiest(candidates, hardest);
        if (steps.empty())
            return {hurdles, false};
        for (const Step &step : hurdles.emplace_back(Hurdle{candidates, std::move(steps)}).steps)
            step.applyTo(candidates);
    }
    return {hurdles, true};
}

std::optional<Hurdle> hurdleFor(const Grid &clues, Technique technique)
{
    HurdleCourse course = hurdlesOf(clues, technique);
    if (!course.isFinished)
        return std::nullopt;
    for (Hurdle &hurdle : course.hurdles) {
        std::ranges::stable_sort(hurdle.steps, {}, effortOf);
        if (hurdle.technique() == technique && std::ssize(hurdle.steps.front().chain) <= mostEasyLinks)
            return hurdle;
    }
    return std::nullopt;
}

bool needsTechnique(const Grid &clues, Technique technique)
{
    return hurdleFor(clues, technique)
           && std::ranges::any_of(guideThrough(clues), [technique](const CellHint &hint) {
                  return hint.step && hint.step->technique == technique;
              });
}

} // namespace sudoduel
