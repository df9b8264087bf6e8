#include "core/deduction/chain_search.h"

#include <algorithm>
#include <limits>

namespace sudoduel::deduction {
namespace {

constexpr ConstraintId forFree = -1;
/// About what it takes to pass one fact on to one constraint.
constexpr int stepsPerConstraint = 8;
constexpr int unlimited = std::numeric_limits<int>::max();

} // namespace

ChainSearch::ChainSearch(const Problem &problem)
    : m_problem(problem)
    , m_sets(problem.constraints().size())
    , m_offers(1)
{
    for (int variable = 0; variable < problem.variableCount(); ++variable) {
        const std::span<const Literal> values = problem.literalsOf(variable);
        m_valuesAtStart.push_back(static_cast<std::int16_t>(values.size()));
        if (values.size() == 1 && !problem.strainedBy(values.front(), true).empty())
            m_given.push_back(factOf(values.front(), true));
    }
    for (ConstraintId id = 0; id < std::ssize(problem.constraints()); ++id) {
        if (problem[id].kind != Constraint::Kind::Count)
            continue;
        if (problem[id].atMost == 0 || problem[id].atLeast == std::ssize(problem[id].literals))
            m_outright.emplace_back(id, problem[id].atMost == 0);
    }
}

std::optional<ConstraintIds> ChainSearch::prove(Literal assumed, int largest)
{
    const std::optional<SetId> proof = follow({&assumed, 1}, largest);
    return proof ? std::optional(m_sets.idsIn(*proof)) : std::nullopt;
}

std::optional<ConstraintIds> ChainSearch::proveByCases(Literal assumed, int largest, int mostSplits,
                                                       const std::stop_token &stop)
{
    Budget budget(Budget::unlimited, stop);
    return proveByCasesWithin(budget, assumed, largest, mostSplits);
}

std::optional<ConstraintIds> ChainSearch::proveByCasesWithin(Budget &budget, Literal assumed, int largest,
                                                             int mostSplits)
{
    m_splitsLeft = mostSplits;
    m_used.assign(m_problem.constraints().size(), 0);
    m_usedCount = 0;
    std::vector<Literal> assumptions{assumed};
    if (!collectCases(assumptions, largest, budget))
        return std::nullopt;
    ConstraintIds proof;
    for (ConstraintId id = 0; id < std::ssize(m_used); ++id) {
        if (m_used[id] != 0)
            proof.push_back(id);
    }
    return proof;
}

void ChainSearch::use(SetId set)
{
    for (const ConstraintId id : m_sets.idsIn(set))
        m_usedCount += std::exchange(m_used[id], 1) == 0 ? 1 : 0;
}

bool ChainSearch::collectCases(std::vector<Literal> &assumptions, int largest, Budget &budget)
{
    const std::optional<SetId> proof = follow(assumptions, unlimited);
    budget.spend(takeSteps());
    if (proof) {
        use(*proof);
        return m_usedCount <= largest;
    }
    const std::optional<int> variable = variableToSplit();
    if (!variable || --m_splitsLeft < 0 || budget.isSpent())
        return false;

    std::vector<Literal> cases;
    for (const Literal literal : m_problem.literalsOf(*variable)) {
        if (const SetId falsity = m_supports[factOf(literal, false)]; falsity == unknown)
            cases.push_back(literal);
        else
            use(falsity);
    }
    return m_usedCount <= largest && std::ranges::all_of(cases, [&](Literal literal) {
               assumptions.push_back(literal);
               const bool refuted = collectCases(assumptions, largest, budget);
               assumptions.pop_back();
               return refuted;
           });
}

/// The one with the fewest values left, and among those the one whose values have most consequences.
std::optional<int> ChainSearch::variableToSplit() const
{
    std::optional<int> best;
    std::pair<int, int> bestRank;
    for (int variable = 0; variable < m_problem.variableCount(); ++variable) {
        std::pair<int, int> rank(m_valuesLeft[variable], 0);
        if (rank.first <= 1 || (best && rank.first > bestRank.first))
            continue;
        for (const Literal literal : m_problem.literalsOf(variable)) {
            if (m_supports[factOf(literal, false)] == unknown)
                rank.second -= static_cast<int>(m_problem.strainedBy(literal, true).size());
        }
        if (!best || rank < bestRank) {
            best = variable;
            bestRank = rank;
        }
    }
    return best;
}

void ChainSearch::restart(std::span<const Literal> assumptions, int largest)
{
    m_steps += 2 * std::ssize(m_problem.literals());
    m_sets.clear();
    m_supports.assign(2 * m_problem.literals().size(), unknown);
    m_bestOffers.assign(m_supports.size(), unlimited);
    m_counts.assign(2 * m_problem.constraints().size(), 0);
    m_valuesLeft = m_valuesAtStart;
    for (std::vector<Offer> &offers : m_offers)
        offers.clear();
    for (const Literal literal : assumptions)
        m_offers[0].push_back({factOf(literal, true), ConstraintSets::empty, forFree});
    for (const Fact fact : m_given)
        m_offers[0].push_back({fact, ConstraintSets::empty, forFree});
    for (const auto &[id, truth] : m_outright)
        offerRest(m_problem[id].literals, truth, id, largest);
}

std::optional<ChainSearch::SetId> ChainSearch::follow(std::span<const Literal> assumptions, int largest)
{
    restart(assumptions, largest);
    std::optional<SetId> best;
    for (int cost = 0; cost <= largest && cost < std::ssize(m_offers); ++cost) {
        // By position, because settling one offer adds others of the same cost.
        for (std::size_t next = 0; next < m_offers[cost].size() && cost <= largest; ++next) {
            const Offer offer = m_offers[cost][next];
            if (m_supports[offer.fact] != unknown)
                continue;
            m_supports[offer.fact] =
                offer.by == forFree ? offer.premises : m_sets.with(offer.premises, offer.by);
            if (m_supports[offer.fact ^ 1] == unknown) {
                spread(offer.fact, largest);
            } else if (const SetId proof = m_sets.united(m_supports[offer.fact], m_supports[offer.fact ^ 1]);
                       m_sets.sizeOf(proof) <= largest) {
                best = proof;
                largest = m_sets.sizeOf(proof) - 1;
            }
        }
    }
    return best;
}

void ChainSearch::spread(Fact fact, int largest)
{
    const Literal literal = m_problem.literals()[fact / 2];
    const bool truth = fact % 2 == 1;
    m_steps += stepsPerConstraint;
    if (truth || --m_valuesLeft[literal.variable] == 1)
        offerRest(m_problem.literalsOf(literal.variable), truth, forFree, largest);
    for (const ConstraintId id : m_problem.strainedBy(literal, truth)) {
        const Constraint &constraint = m_problem[id];
        const auto size = std::ssize(constraint.literals);
        m_steps += stepsPerConstraint;
        const int count = ++m_counts[2 * id + fact % 2];
        if (constraint.kind == Constraint::Kind::Count) {
            if (count == (truth ? constraint.atMost : size - constraint.atLeast))
                offerCounted(id, fact, largest);
        } else if (constraint.kind == Constraint::Kind::Implication) {
            offerImplied(id, fact, largest);
        } else if (count + m_counts[2 * id + 1 - fact % 2] == size - 1) {
            offerDifference(id, largest);
        }
    }
}

/// With the fact, the count has reached a bound.
inline void ChainSearch::offerCounted(ConstraintId by, Fact fact, int largest)
{
    const std::vector<Literal> &literals = m_problem[by].literals;
    const bool truth = fact % 2 == 1;
    if (literals.size() != 2 || m_counts[2 * by + fact % 2] != 1)
        return offerRest(literals, truth, by, largest);
    // Most counts are of pairs, where the fact is the only premise.
    const Literal other = literals[factOf(literals[0], truth) == fact ? 1 : 0];
    makeOffer({factOf(other, !truth), m_supports[fact], by}, costOf(m_supports[fact], by), largest);
}

/// As many of the literals as may be are settled as `truth`, so the rest must be the opposite.
void ChainSearch::offerRest(std::span<const Literal> literals, bool truth, ConstraintId by, int largest)
{
    // Most steps tell nothing new, which shows before any set is built: none is cheaper than its premises.
    int least = 0;
    int dearestOffer = 0;
    for (const Literal literal : literals) {
        const Fact fact = factOf(literal, !truth);
        if (m_supports[fact ^ 1] == unknown)
            dearestOffer = std::max(dearestOffer, m_bestOffers[fact]);
        else if (m_supports[fact] == unknown)
            least = std::max(least, m_sets.sizeOf(m_supports[fact ^ 1]));
        else
            return;
    }
    if (least >= dearestOffer)
        return;

    SetId premises = ConstraintSets::empty;
    for (const Literal literal : literals) {
        if (const SetId support = m_supports[factOf(literal, truth)]; support != unknown)
            premises = m_sets.united(premises, support);
    }
    const int cost = costOf(premises, by);
    for (const Literal literal : literals) {
        if (const Fact fact = factOf(literal, !truth); m_supports[fact ^ 1] == unknown)
            makeOffer({fact, premises, by}, cost, largest);
    }
}

/// The fact is that the implication's condition holds, or that one of its consequences does not.
void ChainSearch::offerImplied(ConstraintId by, Fact fact, int largest)
{
    const int cost = costOf(m_supports[fact], by);
    const std::span<const Literal> literals = m_problem[by].literals;
    const bool truth = fact % 2 == 1;
    for (const Literal literal : truth ? literals.subspan(1) : literals.first(1))
        makeOffer({factOf(literal, truth), m_supports[fact], by}, cost, largest);
}

/// All its literals but one are settled. If no pair differs yet, the last one must.
void ChainSearch::offerDifference(ConstraintId by, int largest)
{
    const std::vector<Literal> &literals = m_problem[by].literals;
    SetId premises = ConstraintSets::empty;
    std::optional<Fact> forced;
    for (std::size_t position = 0; position < literals.size(); ++position) {
        const bool truth = m_supports[factOf(literals[position], true)] != unknown;
        const SetId support = m_supports[factOf(literals[position], truth)];
        if (support == unknown)
            continue;
        const Fact differing = factOf(literals[position ^ 1], !truth);
        if (m_supports[differing] != unknown)
            return;
        if (m_supports[differing ^ 1] == unknown)
            forced = differing;
        premises = m_sets.united(premises, support);
    }
    if (forced)
        makeOffer({*forced, premises, by}, costOf(premises, by), largest);
}

inline int ChainSearch::costOf(SetId premises, ConstraintId by) const
{
    return m_sets.sizeOf(premises) + (by == forFree || m_sets.contains(premises, by) ? 0 : 1);
}

inline void ChainSearch::makeOffer(const Offer &offer, int cost, int largest)
{
    if (cost > largest || cost >= m_bestOffers[offer.fact])
        return;
    m_bestOffers[offer.fact] = cost;
    if (cost >= std::ssize(m_offers))
        m_offers.resize(cost + 1);
    m_offers[cost].push_back(offer);
}

} // namespace sudoduel::deduction
