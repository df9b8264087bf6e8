#include "core/deduction/chain_search.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace sudoduel::deduction {
namespace {

constexpr ConstraintId forFree = -1;
constexpr int unlimited = std::numeric_limits<int>::max();

} // namespace

ChainSearch::ChainSearch(const Problem &problem)
    : m_problem(problem)
    , m_words(problem.constraints().size() / 64 + 1)
{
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
    return proof ? std::optional(idsIn(*proof)) : std::nullopt;
}

std::optional<ConstraintIds> ChainSearch::proveByCases(Literal assumed, int largest, int mostSplits,
                                                       const std::stop_token &stop)
{
    m_splitsLeft = mostSplits;
    std::vector<Literal> assumptions{assumed};
    std::vector<bool> used(m_problem.constraints().size());
    if (!collectCases(assumptions, used, largest, stop))
        return std::nullopt;
    ConstraintIds proof;
    for (ConstraintId id = 0; id < std::ssize(used); ++id) {
        if (used[id])
            proof.push_back(id);
    }
    return proof;
}

bool ChainSearch::collectCases(std::vector<Literal> &assumptions, std::vector<bool> &used, int largest,
                               const std::stop_token &stop)
{
    const auto use = [&](SetId set) {
        for (const ConstraintId id : idsIn(set))
            used[id] = true;
        return std::ranges::count(used, true) <= largest;
    };
    if (const std::optional<SetId> proof = follow(assumptions, unlimited))
        return use(*proof);
    const std::optional<int> variable = variableToSplit();
    if (!variable || --m_splitsLeft < 0 || stop.stop_requested())
        return false;

    std::vector<Literal> cases;
    for (const Literal literal : m_problem.literalsOf(*variable)) {
        if (const SetId falsity = m_supports[factOf(literal, false)]; falsity == unknown)
            cases.push_back(literal);
        else
            use(falsity);
    }
    return std::ranges::all_of(cases, [&](Literal literal) {
        assumptions.push_back(literal);
        const bool refuted = collectCases(assumptions, used, largest, stop);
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
        std::pair rank(m_valuesLeft[variable], 0);
        for (const Literal literal : m_problem.literalsOf(variable)) {
            if (m_supports[factOf(literal, false)] == unknown)
                rank.second -= static_cast<int>(m_problem.strainedBy(literal, true).size());
        }
        if (rank.first > 1 && (!best || rank < bestRank)) {
            best = variable;
            bestRank = rank;
        }
    }
    return best;
}

void ChainSearch::restart(std::span<const Literal> assumptions, int largest)
{
    m_sets.assign(m_words, 0);
    m_sizes.assign(1, 0);
    m_supports.assign(2 * m_problem.literals().size(), unknown);
    m_bestOffers.assign(m_supports.size(), unlimited);
    m_counts.assign(2 * m_problem.constraints().size(), 0);
    m_valuesLeft.resize(m_problem.variableCount());
    std::ranges::transform(m_problem.possible(), m_valuesLeft.begin(),
                           [](ValueSet values) { return std::popcount(values); });
    m_offers.resize(std::max<std::size_t>(1, m_offers.size()));
    for (std::vector<Offer> &offers : m_offers)
        offers.clear();
    for (const Literal literal : assumptions)
        m_offers[0].push_back({factOf(literal, true), 0, forFree});
    for (const Literal literal : m_problem.literals()) {
        if (m_valuesLeft[literal.variable] == 1)
            m_offers[0].push_back({factOf(literal, true), 0, forFree});
    }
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
            m_supports[offer.fact] = with(offer.premises, offer.by);
            if (m_supports[offer.fact ^ 1] == unknown) {
                spread(offer.fact, largest);
            } else if (const SetId proof = united(m_supports[offer.fact], m_supports[offer.fact ^ 1]);
                       m_sizes[proof] <= largest) {
                best = proof;
                largest = m_sizes[proof] - 1;
            }
        }
    }
    return best;
}

void ChainSearch::spread(Fact fact, int largest)
{
    const Literal literal = m_problem.literals()[fact / 2];
    const bool truth = fact % 2 == 1;
    if (truth || --m_valuesLeft[literal.variable] == 1)
        offerRest(m_problem.literalsOf(literal.variable), truth, forFree, largest);
    for (const ConstraintId id : m_problem.strainedBy(literal, truth)) {
        const Constraint &constraint = m_problem[id];
        const auto size = std::ssize(constraint.literals);
        const int count = ++m_counts[2 * id + fact % 2];
        if (constraint.kind == Constraint::Kind::Count) {
            if (count == (truth ? constraint.atMost : size - constraint.atLeast))
                offerRest(constraint.literals, truth, id, largest);
        } else if (constraint.kind == Constraint::Kind::Implication) {
            offerImplied(id, fact, largest);
        } else if (count + m_counts[2 * id + 1 - fact % 2] == size - 1) {
            offerDifference(id, largest);
        }
    }
}

/// As many of the literals as may be are settled as `truth`, so the rest must be the opposite.
void ChainSearch::offerRest(std::span<const Literal> literals, bool truth, ConstraintId by, int largest)
{
    SetId premises = 0;
    for (const Literal literal : literals) {
        if (const SetId support = m_supports[factOf(literal, truth)];
            support != unknown && m_supports[factOf(literal, !truth)] == unknown)
            premises = united(premises, support);
        else if (support != unknown)
            return;
    }
    const std::optional<int> cost = admit(premises, by, largest);
    if (!cost)
        return;
    for (const Literal literal : literals) {
        if (const Fact fact = factOf(literal, !truth); m_supports[fact ^ 1] == unknown)
            makeOffer({fact, premises, by}, *cost);
    }
}

/// The fact is that the implication's condition holds, or that one of its consequences does not.
void ChainSearch::offerImplied(ConstraintId by, Fact fact, int largest)
{
    const std::optional<int> cost = admit(m_supports[fact], by, largest);
    if (!cost)
        return;
    const std::span<const Literal> literals = m_problem[by].literals;
    const bool truth = fact % 2 == 1;
    for (const Literal literal : truth ? literals.subspan(1) : literals.first(1))
        makeOffer({factOf(literal, truth), m_supports[fact], by}, *cost);
}

/// All its literals but one are settled. If no pair differs yet, the last one must.
void ChainSearch::offerDifference(ConstraintId by, int largest)
{
    const std::vector<Literal> &literals = m_problem[by].literals;
    SetId premises = 0;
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
        premises = united(premises, support);
    }
    if (const std::optional<int> cost = admit(premises, by, largest); cost && forced)
        makeOffer({*forced, premises, by}, *cost);
}

std::optional<int> ChainSearch::admit(SetId premises, ConstraintId by, int largest)
{
    const int cost = m_sizes[premises] + (by == forFree || contains(premises, by) ? 0 : 1);
    if (cost > largest)
        return std::nullopt;
    m_offers.resize(std::max<std::size_t>(m_offers.size(), cost + 1));
    return cost;
}

void ChainSearch::makeOffer(const Offer &offer, int cost)
{
    if (cost < m_bestOffers[offer.fact]) {
        m_bestOffers[offer.fact] = cost;
        m_offers[cost].push_back(offer);
    }
}

ChainSearch::SetId ChainSearch::copyOf(SetId set)
{
    m_sets.resize(m_sets.size() + m_words);
    m_sizes.push_back(m_sizes[set]);
    const auto copy = static_cast<SetId>(m_sizes.size() - 1);
    std::ranges::copy(bitsOf(set), bitsOf(copy).begin());
    return copy;
}

ChainSearch::SetId ChainSearch::with(SetId set, ConstraintId id)
{
    if (id == forFree || contains(set, id))
        return set;
    const SetId larger = copyOf(set);
    bitsOf(larger)[id / 64] |= std::uint64_t{1} << (id % 64);
    ++m_sizes[larger];
    return larger;
}

ChainSearch::SetId ChainSearch::united(SetId one, SetId other)
{
    if (one == 0 || other == 0 || one == other)
        return std::max(one, other);
    const SetId both = copyOf(one);
    for (std::size_t word = 0; word < m_words; ++word) {
        if (const std::uint64_t added = bitsOf(other)[word] & ~bitsOf(both)[word]; added != 0) {
            bitsOf(both)[word] |= added;
            m_sizes[both] += std::popcount(added);
        }
    }
    return both;
}

ConstraintIds ChainSearch::idsIn(SetId set)
{
    ConstraintIds ids;
    for (std::size_t word = 0; word < m_words; ++word) {
        for (std::uint64_t bits = bitsOf(set)[word]; bits != 0; bits &= bits - 1)
            ids.push_back(static_cast<ConstraintId>(64 * word) + std::countr_zero(bits));
    }
    return ids;
}

} // namespace sudoduel::deduction
