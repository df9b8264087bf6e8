#pragma once

#include "core/deduction/budget.h"
#include "core/deduction/constraint_sets.h"
#include "core/deduction/problem.h"

#include <limits>
#include <optional>
#include <stop_token>
#include <utility>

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
    /// The same, but it also gives up when the budget is spent.
    std::optional<ConstraintIds> proveByCasesWithin(Budget &budget, Literal assumed, int largest,
                                                    int mostSplits);
    /// The work done since this was last asked, and not yet paid from a budget.
    Budget::Steps takeSteps() { return std::exchange(m_steps, 0); }

private:
    /// Twice a literal's number, plus one if it is true.
    using Fact = int;
    using SetId = ConstraintSets::Id;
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
    void offerCounted(ConstraintId by, Fact fact, int largest);
    void offerRest(std::span<const Literal> literals, bool truth, ConstraintId by, int largest);
    void offerImplied(ConstraintId by, Fact fact, int largest);
    void offerDifference(ConstraintId by, int largest);
    int costOf(SetId premises, ConstraintId by) const;
    /// Unless it is too dear, or the fact has had one as good.
    void makeOffer(const Offer &offer, int cost, int largest);
    bool collectCases(std::vector<Literal> &assumptions, int largest, Budget &budget);
    /// Adds to the constraints that the cases have used.
    void use(SetId set);
    std::optional<int> variableToSplit() const;

    Fact factOf(Literal literal, bool truth) const
    {
        return 2 * m_problem.numberOf(literal) + (truth ? 1 : 0);
    }

    const Problem &m_problem;
    /// Constraints that decide all their literals with no premise, as the truth that none may have.
    std::vector<std::pair<ConstraintId, bool>> m_outright;
    /// The values that variables have from the start, where a constraint speaks of them.
    std::vector<Fact> m_given;
    std::vector<std::int16_t> m_valuesAtStart;
    ConstraintSets m_sets;
    /// For each fact, what it rests on once it is settled.
    std::vector<SetId> m_supports;
    std::vector<int> m_bestOffers;
    /// For each constraint and each truth, how many of its literals are settled so.
    std::vector<std::int16_t> m_counts;
    std::vector<std::int16_t> m_valuesLeft;
    int m_splitsLeft = 0;
    std::vector<std::uint8_t> m_used;
    int m_usedCount = 0;
    Budget::Steps m_steps = 0;
    /// By cost.
    std::vector<std::vector<Offer>> m_offers;
};

} // namespace sudoduel::deduction
