#pragma once

#include "core/deduction/budget.h"
#include "core/deduction/problem.h"

#include <optional>
#include <stop_token>

// Checking, shrinking and retelling a given set of constraints.

namespace sudoduel::deduction {

/// Whether the constraints cannot all hold together with `assumed`.
bool refutes(const Problem &problem, Literal assumed, std::span<const ConstraintId> constraints);

/// A subset from which nothing can be dropped. The constraints must refute `assumed`, and the
/// earlier ones are dropped first. If it is stopped, the subset may not be minimal.
Deduction minimised(const Problem &problem, Literal assumed, ConstraintIds constraints,
                    const std::stop_token &stop = {});
/// The same, but the subset may not be minimal if the budget is too small.
Deduction minimisedWithin(Budget &budget, const Problem &problem, Literal assumed, ConstraintIds constraints);

/// One line of an argument by contradiction.
struct Inference
{
    enum class Kind : std::uint8_t {
        /// The assumption, or one case of a split.
        Suppose,
        IsTrue,
        IsFalse,
        /// The constraint cannot hold.
        Contradiction,
    };

    Kind kind = Kind::Suppose;
    Literal literal;
    /// Absent if it follows from a variable having exactly one value.
    std::optional<ConstraintId> by;
    /// How many splits it lies within.
    int depth = 0;
};

/// Empty if it has far too many cases to tell.
std::vector<Inference> argumentFor(const Problem &problem, const Deduction &deduction);

} // namespace sudoduel::deduction
