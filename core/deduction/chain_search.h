#pragma once

#include "core/deduction/problem.h"

#include <limits>
#include <optional>
#include <stop_token>

namespace sudoduel::deduction {

/// Finds proofs of any size quickly, without promising the smallest or even minimal ones.
///
/// It follows an assumption's consequences cheapest first, each fact carrying the set of constraints
/// that it rests on, until some literal is both true and false.
class ChainSearch
{
public:
    explicit ChainSearch(const Problem &problem);

    /// Nothing if following consequences finds no contradiction within `largest` constraints.
    std::optional<ConstraintIds> prove(Literal assumed, int largest);
    /// Splits into cases wherever consequences run out, and so always succeeds for a literal that
    /// holds in no solution, given a large enough `largest` and `mostSplits`, unless it is stopped.
    std::optional<ConstraintIds> proveByCases(Literal assumed, int largest,
                                              int mostSplits = std::numeric_limits<int>::max(),
                                              const std::stop_token &stop = {});

private:
    /// Twice a literal's number, plus one if it is true.
    using Fact = int;
    /// A position in m_sets.
    using SetId = int;
    static constexpr SetId unknown = -1;

    struct Offer
    {
        Fact fact;
        SetId premises;
        /// Negative if the step is free.
        ConstraintId by;
    };

    std::optional<SetId> follow(std::span<const Literal> assumptions, int largest);
    void spread(Fact fact, int largest);
    void restart(std::span<const Literal> assumptions, int largest);
    void offerRest(std::span<const Literal> literals, bool truth, ConstraintId by, int largest);
    void offerImplied(ConstraintId by, Fact fact, int largest);
    void offerDifference(ConstraintId by, int largest);
    /// The cost of a step, with room made for its offers; nothing if it is too dear.
    std::optional<int> admit(SetId premises, ConstraintId by, int largest);
    void makeOffer(const Offer &offer, int cost);
    bool collectCases(std::vector<Literal> &assumptions, std::vector<bool> &used, int largest,
                      const std::stop_token &stop);
    std::optional<int> variableToSplit() const;

    Fact factOf(Literal literal, bool truth) const
    {
        return 2 * m_problem.numberOf(literal) + (truth ? 1 : 0);
    }
    std::span<std::uint64_t> bitsOf(SetId set) { return std::span(m_sets).subspan(set * m_words, m_words); }
    bool contains(SetId set, ConstraintId id) { return (bitsOf(set)[id / 64] >> (id % 64) & 1) != 0; }
    SetId with(SetId set, ConstraintId id);
    SetId united(SetId one, SetId other);
    SetId copyOf(SetId set);
    ConstraintIds idsIn(SetId set);

    const Problem &m_problem;
    std::size_t m_words;
    /// Constraints that decide all their literals with no premise, as the truth that none may have.
    std::vector<std::pair<ConstraintId, bool>> m_outright;
    std::vector<std::uint64_t> m_sets;
    std::vector<int> m_sizes;
    /// For each fact, what it rests on once it is settled.
    std::vector<SetId> m_supports;
    std::vector<int> m_bestOffers;
    /// For each constraint and each truth, how many of its literals are settled so.
    std::vector<int> m_counts;
    std::vector<int> m_valuesLeft;
    int m_splitsLeft = 0;
    /// By cost.
    std::vector<std::vector<Offer>> m_offers;
};

} // namespace sudoduel::deduction
