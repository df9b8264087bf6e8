#pragma once

#include "core/deduction/problem.h"

#include <optional>

namespace sudoduel::deduction {

/// Finds a proof of a given size or less whenever there is one.
///
/// It bends the solution just enough to fit the assumption and the constraints chosen so far. Any
/// proof must also hold a constraint that the bent solution breaks, and those are few, because only
/// a few variables have changed. The work still grows about sevenfold with each unit of size.
class ExactSearch
{
public:
    explicit ExactSearch(const Problem &problem);

    /// `assumed` must be false. The proof is minimal if no smaller size has one.
    std::optional<ConstraintIds> prove(Literal assumed, int size);
    /// Takes a variable's value in the solution as known, or no longer, without building a new problem.
    void setKnown(int variable, bool known) { m_held[variable] = known ? 1 : 0; }

private:
    bool extend(int room);
    /// Changes unchanged variables until the chosen constraints hold; false if they cannot.
    bool bend();
    bool mendCount(const Constraint &constraint, int excess);
    bool mendImplication(const Constraint &constraint);
    bool mendDifference(const Constraint &constraint);
    /// Reverses the literal's truth and bends on. If that fails, the variable may be held as it is.
    bool tryReversing(Literal literal);
    bool tryChange(Literal literal);
    void undoChangesAfter(std::size_t kept);
    void collectBroken(std::size_t listStart);
    /// 0 if it holds. For a count, negative if too few of its literals hold and positive if too many.
    int excessOf(ConstraintId id) const;
    bool isImplicationMet(const Constraint &constraint) const;
    bool isDifferenceMet(const Constraint &constraint) const;
    bool holds(Literal literal) const { return m_values[literal.variable] == literal.value; }
    bool mayChange(int variable) const
    {
        return m_held[variable] == 0 && m_values[variable] == m_problem.solution()[variable];
    }

    const Problem &m_problem;
    std::vector<int> m_values;
    std::vector<int> m_changed;
    /// Variables that must not change: the known ones, and those whose change has been tried in vain.
    std::vector<std::uint8_t> m_held;
    std::vector<int> m_triedInVain;
    ConstraintIds m_chosen;
    /// A stack of lists, one for each level of the search.
    ConstraintIds m_broken;
    /// Constraints whose branch has been searched, so that no set is tried in two orders.
    std::vector<std::uint8_t> m_excluded;
    bool m_hasImplications;
};

} // namespace sudoduel::deduction
