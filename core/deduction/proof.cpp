#include "core/deduction/proof.h"

#include "core/deduction/refuter.h"

#include <algorithm>

namespace sudoduel::deduction {
namespace {

/// One hard question may take only this part of what is left, so that the easy ones after it are asked.
constexpr int questionsPerBudget = 8;
/// Nobody reads an argument that takes more to find.
constexpr Budget::Steps stepsForAnArgument = 1'000'000;

} // namespace

bool refutes(const Problem &problem, Literal assumed, std::span<const ConstraintId> constraints)
{
    Budget budget;
    return Refuter(problem).refutes(assumed, constraints, budget);
}

Deduction minimised(const Problem &problem, Literal assumed, ConstraintIds constraints,
                    const std::stop_token &stop)
{
    Budget budget(Budget::unlimited, stop);
    return minimisedWithin(budget, problem, assumed, std::move(constraints));
}

Deduction minimisedWithin(Budget &budget, const Problem &problem, Literal assumed, ConstraintIds constraints)
{
    Refuter refuter(problem);
    // What the latest refutation did without can be dropped with no search.
    ConstraintIds needed = constraints;
    std::ranges::sort(needed);
    for (auto next = constraints.begin(); next != constraints.end();) {
        const ConstraintId dropped = *next;
        next = constraints.erase(next);
        if (!std::ranges::binary_search(needed, dropped))
            continue;
        if (Budget part = budget.part(budget.left() / questionsPerBudget);
            !part.isSpent() && refuter.refutes(assumed, constraints, part))
            needed = refuter.needed();
        else
            next = constraints.insert(next, dropped) + 1;
    }
    return {assumed, needed};
}

std::vector<Inference> argumentFor(const Problem &problem, const Deduction &deduction)
{
    std::vector<Inference> notes;
    Budget budget(stepsForAnArgument);
    if (!Refuter(problem, &notes).refutes(deduction.ruledOut, deduction.proof, budget))
        notes.clear();
    return notes;
}

} // namespace sudoduel::deduction
