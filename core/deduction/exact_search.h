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

private:
    bool extend(int room);
    /// Changes unchanged variables until the chosen constraints hold; false if they cannot.
    bool bend();
    bool tryChange(Literal literal);
    void undoChangesAfter(std::size_t kept);
    void collectBroken(std::size_t listStart);
    /// Negative if too few of its literals hold, positive if too many.
    int excessOf(ConstraintId id) const;

    const Problem &m_problem;
    std::vector<int> m_values;
    std::vector<int> m_changed;
    ConstraintIds m_chosen;
    /// A stack of lists, one for each level of the search.
    ConstraintIds m_broken;
    /// Constraints whose branch has been searched, so that no set is tried in two orders.
    std::vector<std::uint8_t> m_excluded;
};

} // namespace sudoduel::deduction
