#include "core/sudoku/technique_solver.h"

#include "core/sudoku/singles.h"
#include "core/vocabulary.h"

#include <algorithm>

namespace sudoduel {

std::optional<Step> findEasiestStep(const Candidates &candidates, Grade ceiling)
{
    for (const TechniqueRule &rule : techniqueRules()) {
        if (rule.grade > ceiling)
            break;
        if (const Steps steps = rule.find(candidates); !steps.empty())
            return steps.front();
    }
    return std::nullopt;
}

TechniqueSolve solveByTechniques(const Grid &clues, Grade ceiling)
{
    TechniqueSolve result{clues.filledCells().size() > mostEasyClues ? Grade::Beginner : Grade::Easy};
    Candidates candidates(clues);
    for (placeAllSingles(candidates); !candidates.openCells().empty(); placeAllSingles(candidates)) {
        const std::optional<Step> step = findEasiestStep(candidates, ceiling);
        if (!step) {
            result.grade = Grade::Expert;
            break;
        }
        step->applyTo(candidates);
        ++result.uses[indexOf(step->technique)];
        result.grade = std::max(result.grade, ruleOf(step->technique).grade);
    }
    return result;
}

} // namespace sudoduel
