#include "core/deduction/proof.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sudoduel::deduction {
namespace {

using Domains = std::vector<ValueSet>;

/// Propagation and case splits over a few constraints, optionally noting each step.
class Refuter
{
public:
    Refuter(const Problem &problem, std::span<const ConstraintId> constraints,
            std::vector<Inference> *notes = nullptr, std::stop_token stop = {})
        : m_problem(problem)
        , m_constraints(constraints)
        , m_notes(notes)
        , m_stop(std::move(stop))
    {}

    bool refutes(Domains domains, Literal supposed, int depth = 0)
    {
        m_depth = depth;
        domains[supposed.variable] = only(supposed.value);
        note(Inference::Kind::Suppose, supposed, std::nullopt);
        if (!propagate(domains))
            return true;
        const std::optional<int> variable = variableToSplit(domains);
        if (!variable || m_stop.stop_requested())
            return false;
        // The solution's own value first: if there is a way out, it is likely there.
        const Literal likely(*variable, m_problem.solution()[*variable]);
        const auto isRefuted = [&](Literal literal) {
            return !isPossible(domains, literal) || refutes(domains, literal, depth + 1);
        };
        return isRefuted(likely)
               && std::ranges::all_of(m_problem.literalsOf(*variable), [&](Literal literal) {
                      return literal == likely || isRefuted(literal);
                  });
    }

private:
    struct Tally
    {
        int certain = 0;
        int possible = 0;
    };

    static bool isPossible(const Domains &domains, Literal literal)
    {
        return (domains[literal.variable] & only(literal.value)) != 0;
    }
    static bool isOpen(const Domains &domains, Literal literal)
    {
        return isPossible(domains, literal) && domains[literal.variable] != only(literal.value);
    }

    static Tally tallyOf(const Domains &domains, const Constraint &constraint)
    {
        Tally tally;
        for (const Literal literal : constraint.literals) {
            tally.possible += isPossible(domains, literal) ? 1 : 0;
            tally.certain += domains[literal.variable] == only(literal.value) ? 1 : 0;
        }
        return tally;
    }

    static std::optional<bool> truthOf(const Domains &domains, Literal literal)
    {
        return isOpen(domains, literal) ? std::nullopt : std::optional(isPossible(domains, literal));
    }
    static Standing standingIn(const Domains &domains, const Constraint &constraint)
    {
        return standingOf(constraint, [&domains](Literal literal) { return truthOf(domains, literal); });
    }

    /// False on a contradiction.
    bool propagate(Domains &domains)
    {
        for (m_changed = true; std::exchange(m_changed, false);) {
            for (const ConstraintId id : m_constraints) {
                if (!apply(domains, id)) {
                    note(Inference::Kind::Contradiction, m_problem[id].literals.front(), id);
                    return false;
                }
            }
        }
        return true;
    }

    /// Decides what the one constraint forces; false if it cannot hold.
    bool apply(Domains &domains, ConstraintId id)
    {
        const Constraint &constraint = m_problem[id];
        if (constraint.kind == Constraint::Kind::Count)
            return applyCount(domains, id);
        const Standing standing = standingIn(domains, constraint);
        if (standing == Standing::Open && constraint.kind == Constraint::Kind::Implication)
            applyImplication(domains, id);
        else if (standing == Standing::Open)
            applyDifference(domains, id);
        return standing != Standing::Broken;
    }

    bool applyCount(Domains &domains, ConstraintId id)
    {
        const Constraint &constraint = m_problem[id];
        const Tally tally = tallyOf(domains, constraint);
        if (tally.certain > constraint.atMost || tally.possible < constraint.atLeast)
            return false;
        if (tally.certain < tally.possible
            && (tally.certain == constraint.atMost || tally.possible == constraint.atLeast))
            decideOpenLiterals(domains, id, tally.possible == constraint.atLeast);
        return true;
    }

    void applyImplication(Domains &domains, ConstraintId id)
    {
        const std::vector<Literal> &literals = m_problem[id].literals;
        if (!isOpen(domains, literals.front()))
            decideOpenLiterals(domains, id, true);
        else if (!std::ranges::all_of(literals,
                                      [&](Literal literal) { return isPossible(domains, literal); }))
            decide(domains, literals.front(), false, id);
    }

    void applyDifference(Domains &domains, ConstraintId id)
    {
        const std::vector<Literal> &literals = m_problem[id].literals;
        const auto isUndecided = [&](Literal literal) { return isOpen(domains, literal); };
        if (std::ranges::count_if(literals, isUndecided) != 1)
            return;
        const auto last = std::ranges::find_if(literals, isUndecided) - literals.begin();
        decide(domains, literals[last], !isPossible(domains, literals[last ^ 1]), id);
    }

    void decideOpenLiterals(Domains &domains, ConstraintId id, bool truth)
    {
        for (const Literal literal : m_problem[id].literals) {
            if (isOpen(domains, literal))
                decide(domains, literal, truth, id);
        }
    }

    void decide(Domains &domains, Literal literal, bool truth, ConstraintId by)
    {
        ValueSet &values = domains[literal.variable];
        values = truth ? only(literal.value) : static_cast<ValueSet>(values & ~only(literal.value));
        m_changed = true;
        note(truth ? Inference::Kind::IsTrue : Inference::Kind::IsFalse, literal, by);
        if (!truth && std::has_single_bit(values))
            note(Inference::Kind::IsTrue, {literal.variable, std::countr_zero(values)}, std::nullopt);
    }

    /// The one in most undecided constraints for its number of values; nothing if all are satisfied.
    std::optional<int> variableToSplit(const Domains &domains) const
    {
        std::vector<int> weights(domains.size());
        for (const ConstraintId id : m_constraints) {
            const Constraint &constraint = m_problem[id];
            if (standingIn(domains, constraint) != Standing::Open)
                continue;
            const int possible = tallyOf(domains, constraint).possible;
            for (const Literal literal : constraint.literals)
                weights[literal.variable] +=
                    isOpen(domains, literal) ? 1 + 720 / std::popcount(domains[literal.variable]) / possible
                                             : 0;
        }
        const auto heaviest = std::ranges::max_element(weights);
        return *heaviest == 0 ? std::nullopt : std::optional(static_cast<int>(heaviest - weights.begin()));
    }

    void note(Inference::Kind kind, Literal literal, std::optional<ConstraintId> by)
    {
        if (m_notes)
            m_notes->push_back({kind, literal, by, m_depth});
    }

    const Problem &m_problem;
    std::span<const ConstraintId> m_constraints;
    std::vector<Inference> *m_notes;
    std::stop_token m_stop;
    int m_depth = 0;
    bool m_changed = false;
};

} // namespace

bool refutes(const Problem &problem, Literal assumed, std::span<const ConstraintId> constraints)
{
    return Refuter(problem, constraints).refutes(problem.possible(), assumed);
}

Deduction minimised(const Problem &problem, Literal assumed, ConstraintIds constraints,
                    const std::stop_token &stop)
{
    for (auto next = constraints.begin(); next != constraints.end();) {
        const ConstraintId dropped = *next;
        next = constraints.erase(next);
        if (!Refuter(problem, constraints, nullptr, stop).refutes(problem.possible(), assumed))
            next = constraints.insert(next, dropped) + 1;
    }
    std::ranges::sort(constraints);
    return {assumed, constraints};
}

std::vector<Inference> argumentFor(const Problem &problem, const Deduction &deduction)
{
    std::vector<Inference> notes;
    Refuter(problem, deduction.proof, &notes).refutes(problem.possible(), deduction.ruledOut);
    return notes;
}

} // namespace sudoduel::deduction
