#include "core/deduction/problem.h"

#include <numeric>

namespace sudoduel::deduction {

Problem::Problem(std::vector<ValueSet> possible, std::vector<int> solution,
                 std::vector<Constraint> constraints)
    : m_possible(std::move(possible))
    , m_solution(std::move(solution))
    , m_constraints(std::move(constraints))
    , m_numbers(m_possible.size() * valuesPerVariable + 1)
{
    for (int variable = 0; variable < variableCount(); ++variable) {
        for (int value = 0; value < valuesPerVariable; ++value) {
            m_numbers[variable * valuesPerVariable + value] = static_cast<int>(m_literals.size());
            if ((m_possible[variable] & only(value)) != 0)
                m_literals.emplace_back(variable, value);
        }
    }
    m_numbers.back() = static_cast<int>(m_literals.size());

    // All the lists share one array: first count each, then fill each from its end.
    const auto forEachEntry = [this](const auto &visit) {
        for (ConstraintId id = static_cast<int>(m_constraints.size()) - 1; id >= 0; --id) {
            const Constraint &constraint = m_constraints[id];
            for (std::size_t position = 0; position < constraint.literals.size(); ++position) {
                const int number = numberOf(constraint.literals[position]);
                if (constraint.isStrainedBy(position, false))
                    visit(2 * number, id);
                if (constraint.isStrainedBy(position, true))
                    visit(2 * number + 1, id);
            }
        }
    };
    m_strainedStarts.resize(2 * m_literals.size() + 1);
    forEachEntry([this](int list, ConstraintId) { ++m_strainedStarts[list]; });
    std::partial_sum(m_strainedStarts.begin(), m_strainedStarts.end(), m_strainedStarts.begin());
    m_strained.resize(m_strainedStarts.back());
    forEachEntry([this](int list, ConstraintId id) { m_strained[--m_strainedStarts[list]] = id; });
}

} // namespace sudoduel::deduction
