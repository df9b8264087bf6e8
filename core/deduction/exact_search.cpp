#include "core/deduction/exact_search.h"

#include <algorithm>
#include <cstdlib>

namespace sudoduel::deduction {

ExactSearch::ExactSearch(const Problem &problem)
    : m_problem(problem)
    , m_values(problem.solution())
    , m_held(m_values.size())
    , m_excluded(problem.constraints().size())
    , m_hasImplications(
          std::ranges::count(problem.constraints(), Constraint::Kind::Implication, &Constraint::kind) > 0)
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
    // An implication leaves at most two ways on, so it goes before a count, which may leave thousands.
    const Constraint *broken = nullptr;
    int excess = 0;
    for (const ConstraintId id : m_chosen) {
        if (broken && m_problem[id].kind != Constraint::Kind::Implication)
            continue;
        if (const int own = excessOf(id); own != 0) {
            broken = &m_problem[id];
            excess = own;
            if (!m_hasImplications)
                break;
        }
    }
    if (!broken)
        return true;

    const std::size_t kept = m_triedInVain.size();
    bool mended = false;
    switch (broken->kind) {
    case Constraint::Kind::Count:
        mended = mendCount(*broken, excess);
        break;
    case Constraint::Kind::Implication:
        mended = mendImplication(*broken);
        break;
    case Constraint::Kind::Difference:
        mended = mendDifference(*broken);
        break;
    }
    for (; m_triedInVain.size() > kept; m_triedInVain.pop_back())
        m_held[m_triedInVain.back()] = 0;
    return mended;
}

inline bool ExactSearch::mendCount(const Constraint &constraint, int excess)
{
    const auto helps = [&](Literal literal) {
        return holds(literal) == (excess > 0) && mayChange(literal.variable);
    };
    if (std::abs(excess) > 1 && std::ranges::count_if(constraint.literals, helps) < std::abs(excess))
        return false;
    return std::ranges::any_of(constraint.literals,
                               [&](Literal literal) { return helps(literal) && tryReversing(literal); });
}

bool ExactSearch::mendImplication(const Constraint &constraint)
{
    const Literal condition = constraint.literals.front();
    const Literal unmet =
        *std::ranges::find_if_not(constraint.literals, [this](Literal literal) { return holds(literal); });
    return (mayChange(condition.variable) && tryReversing(condition))
           || (mayChange(unmet.variable) && tryReversing(unmet));
}

bool ExactSearch::mendDifference(const Constraint &constraint)
{
    return std::ranges::any_of(constraint.literals, [this](Literal literal) {
        return mayChange(literal.variable) && tryReversing(literal);
    });
}

inline bool ExactSearch::tryReversing(Literal literal)
{
    const bool held = holds(literal);
    const std::span<const Literal> values = m_problem.literalsOf(literal.variable);
    if (held
            ? std::ranges::any_of(values, [&](Literal other) { return other != literal && tryChange(other); })
            : tryChange(literal))
        return true;
    // With every change to it ruled out, no set of changes is tried in two orders.
    if (held || values.size() == 2) {
        m_held[literal.variable] = 1;
        m_triedInVain.push_back(literal.variable);
    }
    return false;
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

bool ExactSearch::isImplicationMet(const Constraint &constraint) const
{
    return !holds(constraint.literals.front())
           || std::ranges::all_of(constraint.literals, [this](Literal literal) { return holds(literal); });
}

bool ExactSearch::isDifferenceMet(const Constraint &constraint) const
{
    for (std::size_t next = 0; next < constraint.literals.size(); next += 2) {
        if (holds(constraint.literals[next]) != holds(constraint.literals[next + 1]))
            return true;
    }
    return false;
}

inline int ExactSearch::excessOf(ConstraintId id) const
{
    const Constraint &constraint = m_problem[id];
    if (constraint.kind != Constraint::Kind::Count) {
        const bool isImplication = constraint.kind == Constraint::Kind::Implication;
        return (isImplication ? isImplicationMet(constraint) : isDifferenceMet(constraint)) ? 0 : 1;
    }
    int holding = 0;
    for (const Literal literal : constraint.literals)
        holding += holds(literal) ? 1 : 0;
    return holding - std::clamp(holding, constraint.atLeast, constraint.atMost);
}

} // namespace sudoduel::deduction
