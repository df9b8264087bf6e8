#include "core/deduction/exact_search.h"

#include <algorithm>

namespace sudoduel::deduction {

ExactSearch::ExactSearch(const Problem &problem)
    : m_problem(problem)
    , m_values(problem.solution())
    , m_excluded(problem.constraints().size())
{}

std::optional<ConstraintIds> ExactSearch::prove(Literal assumed, int size)
{
    m_chosen.clear();
    m_values[assumed.variable] = assumed.value;
    m_changed = {assumed.variable};
    const bool found = extend(size);
    undoChangesAfter(0);
    std::ranges::sort(m_chosen);
    return found ? std::optional(m_chosen) : std::nullopt;
}

bool ExactSearch::extend(int room)
{
    if (!bend())
        return true;
    const std::size_t first = m_broken.size();
    if (room > 0)
        collectBroken(first);
    undoChangesAfter(1);

    bool found = false;
    for (std::size_t next = first; next < m_broken.size() && !found; ++next) {
        m_excluded[m_broken[next]] = 1;
        m_chosen.push_back(m_broken[next]);
        found = extend(room - 1);
        if (!found)
            m_chosen.pop_back();
    }
    for (; m_broken.size() > first; m_broken.pop_back())
        m_excluded[m_broken.back()] = 0;
    return found;
}

bool ExactSearch::bend()
{
    for (const ConstraintId id : m_chosen) {
        const int excess = excessOf(id);
        if (excess == 0)
            continue;
        return std::ranges::any_of(m_problem[id].literals, [&](Literal literal) {
            const bool holds = m_values[literal.variable] == literal.value;
            if (m_values[literal.variable] != m_problem.solution()[literal.variable] || holds != (excess > 0))
                return false;
            if (!holds)
                return tryChange(literal);
            return std::ranges::any_of(m_problem.literalsOf(literal.variable),
                                       [&](Literal other) { return other != literal && tryChange(other); });
        });
    }
    return true;
}

bool ExactSearch::tryChange(Literal literal)
{
    m_values[literal.variable] = literal.value;
    m_changed.push_back(literal.variable);
    if (bend())
        return true;
    undoChangesAfter(m_changed.size() - 1);
    return false;
}

void ExactSearch::undoChangesAfter(std::size_t kept)
{
    for (; m_changed.size() > kept; m_changed.pop_back())
        m_values[m_changed.back()] = m_problem.solution()[m_changed.back()];
}

void ExactSearch::collectBroken(std::size_t listStart)
{
    for (const int variable : m_changed) {
        for (const bool truth : {false, true}) {
            for (const ConstraintId id : m_problem.strainedBy(
                     {variable, truth ? m_values[variable] : m_problem.solution()[variable]}, truth)) {
                if (m_excluded[id] == 0 && excessOf(id) != 0
                    && std::ranges::count(std::span(m_broken).subspan(listStart), id) == 0)
                    m_broken.push_back(id);
            }
        }
    }
}

int ExactSearch::excessOf(ConstraintId id) const
{
    const Constraint &constraint = m_problem[id];
    int holding = 0;
    for (const Literal literal : constraint.literals)
        holding += m_values[literal.variable] == literal.value ? 1 : 0;
    return holding - std::clamp(holding, constraint.atLeast, constraint.atMost);
}

} // namespace sudoduel::deduction
