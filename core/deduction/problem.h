#pragma once

#include "core/deduction/constraint.h"

#include <span>

// The deduction engine knows no puzzle: only variables with a few values, and small constraints.

namespace sudoduel::deduction {

/// Bit n stands for value n.
using ValueSet = std::uint16_t;
/// A position in a problem's list of constraints.
using ConstraintId = int;
using ConstraintIds = std::vector<ConstraintId>;

constexpr ValueSet only(int value)
{
    return static_cast<ValueSet>(1U << value);
}

/// A position in a puzzle, with a solution that satisfies every constraint. That a variable has
/// exactly one value is no constraint: it is free.
class Problem
{
public:
    /// Each constraint's literals must be possible, and on different variables.
    Problem(std::vector<ValueSet> possible, std::vector<int> solution, std::vector<Constraint> constraints);

    int variableCount() const { return static_cast<int>(m_possible.size()); }
    const std::vector<ValueSet> &possible() const { return m_possible; }
    const std::vector<int> &solution() const { return m_solution; }
    const std::vector<Constraint> &constraints() const { return m_constraints; }
    const Constraint &operator[](ConstraintId id) const { return m_constraints[id]; }

    /// The possible literals, numbered from 0 by variable and then by value.
    const std::vector<Literal> &literals() const { return m_literals; }
    int numberOf(Literal literal) const
    {
        return m_numbers[literal.variable * valuesPerVariable + literal.value];
    }
    std::span<const Literal> literalsOf(int variable) const
    {
        return {m_literals.data() + numberOf({variable, 0}), m_literals.data() + numberOf({variable + 1, 0})};
    }
    bool isTrue(Literal literal) const { return m_solution[literal.variable] == literal.value; }

    /// The constraints that the literal's being true, or false, could break.
    std::span<const ConstraintId> strainedBy(Literal literal, bool truth) const
    {
        const int list = 2 * numberOf(literal) + (truth ? 1 : 0);
        return {m_strained.data() + m_strainedStarts[list], m_strained.data() + m_strainedStarts[list + 1]};
    }

private:
    static constexpr int valuesPerVariable = 16;

    std::vector<ValueSet> m_possible;
    std::vector<int> m_solution;
    std::vector<Constraint> m_constraints;
    std::vector<Literal> m_literals;
    std::vector<int> m_numbers;
    std::vector<ConstraintId> m_strained;
    std::vector<int> m_strainedStarts;
};

/// A literal that is false, and a minimal set of constraints that cannot all hold if it is assumed.
struct Deduction
{
    Literal ruledOut;
    /// In rising order.
    ConstraintIds proof;

    int cost() const { return static_cast<int>(proof.size()); }
};

} // namespace sudoduel::deduction
