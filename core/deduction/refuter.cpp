#include "core/deduction/refuter.h"

#include "core/puzzle/bit_count.h"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

namespace sudoduel::deduction {

Refuter::Refuter(const Problem &problem, std::vector<Inference> *notes)
    : m_problem(problem)
    , m_notes(notes)
    , m_domains(problem.possible())
    , m_failures(problem.constraints().size())
    , m_blamed(m_domains.size())
    , m_caseMattered(m_domains.size() + 1)
{}

bool Refuter::refutes(Literal assumed, std::span<const ConstraintId> constraints, Budget &budget)
{
    m_constraints = constraints;
    m_awake.assign(m_failures.size(), 1);
    m_needed.assign(m_failures.size(), 0);
    return refutesCase(assumed, 0, budget);
}

ConstraintIds Refuter::needed() const
{
    ConstraintIds ids;
    std::ranges::copy_if(m_constraints, std::back_inserter(ids),
                         [this](ConstraintId id) { return m_needed[id] != 0; });
    std::ranges::sort(ids);
    return ids;
}

bool Refuter::refutesCase(Literal supposed, int depth, Budget &budget)
{
    const std::size_t kept = m_changes.size();
    m_depth = depth;
    m_caseMattered[depth] = 0;
    narrow(supposed.variable, only(supposed.value), std::nullopt);
    note(Inference::Kind::Suppose, supposed, std::nullopt);

    bool refuted = true;
    if (const std::optional<ConstraintId> broken = propagate()) {
        note(Inference::Kind::Contradiction, m_problem[*broken].literals.front(), broken);
        // An argument reads best if it splits where most is undecided, whatever failed before.
        m_failures[*broken] += m_notes ? 0 : 1;
        blame(*broken);
        traceBlame();
    } else {
        const std::optional<int> variable = variableToSplit();
        refuted = budget.spend(std::exchange(m_steps, 0)) && variable
                  && refutesEachValue(*variable, depth + 1, budget);
    }
    for (; m_changes.size() > kept; m_changes.pop_back())
        m_domains[m_changes.back().variable] = m_changes.back().before;
    return refuted;
}

bool Refuter::refutesEachValue(int variable, int depth, Budget &budget)
{
    // The solution's own value first: if there is a way out, it is likely there.
    const ValueSet likely = m_domains[variable] & only(m_problem.solution()[variable]);
    for (unsigned values : {likely, static_cast<ValueSet>(m_domains[variable] & ~likely)}) {
        for (; values != 0; values &= values - 1) {
            if (!refutesCase({variable, std::countr_zero(values)}, depth, budget))
                return false;
            // The other cases would end in the same contradictions.
            if (m_caseMattered[depth] == 0 && !m_notes)
                return true;
        }
    }
    // The values that it had already lost are cases too.
    m_blamed[variable] = 1;
    traceBlame();
    return true;
}

/// The one in most undecided constraints for its number of values, counting most those that have often
/// failed. Nothing if all are satisfied.
std::optional<int> Refuter::variableToSplit()
{
    std::vector<std::int64_t> weights(m_domains.size());
    m_steps += std::ssize(weights);
    for (const ConstraintId id : m_constraints) {
        const Constraint &constraint = m_problem[id];
        if (standingNow(constraint) != Standing::Open)
            continue;
        const int possible = tallyOf(constraint).possible;
        for (const Literal literal : constraint.literals) {
            if (isOpen(literal))
                weights[literal.variable] += (std::int64_t{1} + m_failures[id])
                                             * (1 + 720 / (bitCount(m_domains[literal.variable]) * possible));
        }
    }
    const auto heaviest = std::ranges::max_element(weights);
    return *heaviest == 0 ? std::nullopt : std::optional(static_cast<int>(heaviest - weights.begin()));
}

std::optional<ConstraintId> Refuter::propagate()
{
    for (std::size_t known = 0; std::exchange(known, m_changes.size()) < m_changes.size();) {
        m_steps += std::ssize(m_constraints) / 4;
        for (const ConstraintId id : m_constraints) {
            if (std::exchange(m_awake[id], 0) != 0 && !apply(id))
                return id;
        }
    }
    return std::nullopt;
}

bool Refuter::apply(ConstraintId id)
{
    const Constraint &constraint = m_problem[id];
    if (constraint.kind == Constraint::Kind::Count)
        return applyCount(id);
    const Standing standing = standingNow(constraint);
    if (standing == Standing::Open && constraint.kind == Constraint::Kind::Implication)
        applyImplication(id);
    else if (standing == Standing::Open)
        applyDifference(id);
    return standing != Standing::Broken;
}

bool Refuter::applyCount(ConstraintId id)
{
    const Constraint &constraint = m_problem[id];
    const Tally tally = tallyOf(constraint);
    if (tally.certain > constraint.atMost || tally.possible < constraint.atLeast)
        return false;
    if (tally.certain < tally.possible
        && (tally.certain == constraint.atMost || tally.possible == constraint.atLeast))
        decideOpenLiterals(id, tally.possible == constraint.atLeast);
    return true;
}

void Refuter::applyImplication(ConstraintId id)
{
    const std::vector<Literal> &literals = m_problem[id].literals;
    if (!isOpen(literals.front()))
        decideOpenLiterals(id, true);
    else if (!std::ranges::all_of(literals, [this](Literal literal) { return isPossible(literal); }))
        decide(literals.front(), false, id);
}

void Refuter::applyDifference(ConstraintId id)
{
    const std::vector<Literal> &literals = m_problem[id].literals;
    const auto isUndecided = [this](Literal literal) { return isOpen(literal); };
    if (std::ranges::count_if(literals, isUndecided) != 1)
        return;
    const auto last = std::ranges::find_if(literals, isUndecided) - literals.begin();
    decide(literals[last], !isPossible(literals[last ^ 1]), id);
}

void Refuter::decideOpenLiterals(ConstraintId id, bool truth)
{
    for (const Literal literal : m_problem[id].literals) {
        if (isOpen(literal))
            decide(literal, truth, id);
    }
}

void Refuter::decide(Literal literal, bool truth, ConstraintId by)
{
    const ValueSet values = truth ? only(literal.value)
                                  : static_cast<ValueSet>(m_domains[literal.variable] & ~only(literal.value));
    narrow(literal.variable, values, by);
    note(truth ? Inference::Kind::IsTrue : Inference::Kind::IsFalse, literal, by);
    if (!truth && std::has_single_bit(values))
        note(Inference::Kind::IsTrue, {literal.variable, std::countr_zero(values)}, std::nullopt);
}

void Refuter::narrow(int variable, ValueSet values, std::optional<ConstraintId> by)
{
    const ValueSet before = std::exchange(m_domains[variable], values);
    m_changes.push_back({variable, before, by, m_depth});
    for (auto lost = static_cast<unsigned>(before & ~values); lost != 0; lost &= lost - 1)
        wake({variable, std::countr_zero(lost)}, false);
    if (std::has_single_bit(values))
        wake({variable, std::countr_zero(values)}, true);
}

void Refuter::wake(Literal literal, bool truth)
{
    for (const ConstraintId id : m_problem.strainedBy(literal, truth))
        m_awake[id] = 1;
}

void Refuter::blame(ConstraintId id)
{
    m_needed[id] = 1;
    const Constraint &constraint = m_problem[id];
    m_steps += std::ssize(constraint.literals);
    for (std::size_t position = 0; position < constraint.literals.size(); ++position) {
        const Literal literal = constraint.literals[position];
        if (!isOpen(literal) && constraint.isStrainedBy(position, isPossible(literal)))
            m_blamed[literal.variable] = 1;
    }
}

void Refuter::traceBlame()
{
    m_steps += std::ssize(m_changes);
    for (const auto &change : std::views::reverse(m_changes)) {
        if (m_blamed[change.variable] == 0)
            continue;
        if (change.by)
            blame(*change.by);
        else
            m_caseMattered[change.depth] = 1;
    }
    std::ranges::fill(m_blamed, 0);
}

Refuter::Tally Refuter::tallyOf(const Constraint &constraint)
{
    m_steps += std::ssize(constraint.literals);
    Tally tally;
    for (const Literal literal : constraint.literals) {
        tally.possible += isPossible(literal) ? 1 : 0;
        tally.certain += isCertain(literal) ? 1 : 0;
    }
    return tally;
}

Standing Refuter::standingNow(const Constraint &constraint)
{
    m_steps += std::ssize(constraint.literals);
    return standingOf(constraint, [this](Literal literal) {
        return isOpen(literal) ? std::nullopt : std::optional(isPossible(literal));
    });
}

void Refuter::note(Inference::Kind kind, Literal literal, std::optional<ConstraintId> by)
{
    if (m_notes)
        m_notes->push_back({kind, literal, by, m_depth});
}

} // namespace sudoduel::deduction
