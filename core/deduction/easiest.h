#pragma once

#include "core/deduction/budget.h"
#include "core/deduction/problem.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace sudoduel::deduction {

/// Costs up to this are the true minimum. Larger proofs are minimal, but may not be the smallest.
constexpr int exactCost = 3;

/// What a search may spend beyond the exact costs. Only the hardest positions of large puzzles need it all.
constexpr Budget::Steps stepsForADeduction = 100'000'000;

/// A set of constraints that the puzzle's own knowledge expects to rule a literal out. The engine
/// checks and shrinks it; it only helps where following consequences would miss a pattern.
struct Suggestion
{
    Literal literal;
    ConstraintIds constraints;
};

struct SearchOptions
{
    /// How many of the lowest costs to find.
    int costsWanted = 2;
    /// Asked at most once, and only if exact costs do not suffice.
    std::function<std::vector<Suggestion>()> suggest;
    /// Is given the deductions of the lowest cost, if those of the next will take longer.
    std::function<void(const std::vector<Deduction> &)> onFirstCost;
    std::stop_token stop;
    /// If there is one, it pays for the search, which may then get less than stepsForADeduction.
    Budget *budget = nullptr;
};

/// The cheapest deduction of each variable whose cost is among the lowest present, in order of cost
/// and then of variable. Never empty while a false literal is possible, unless it was stopped.
/// Deterministic. When the budget runs out, proofs are no longer shrunk; and if none has been found by
/// then, one literal gets all the constraints as its proof, which holds if there is one solution.
std::vector<Deduction> findEasiest(const Problem &problem, const SearchOptions &options);

/// Those of the literals for which a proof of at most `cost` is found. True ones never are.
std::vector<Literal> findProvable(const Problem &problem, std::span<const Literal> literals, int cost,
                                  const SearchOptions &options);

} // namespace sudoduel::deduction
