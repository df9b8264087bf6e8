#include "core/deduction/easiest.h"

#include "core/deduction/chain_search.h"
#include "core/deduction/exact_search.h"
#include "core/deduction/proof.h"

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <numeric>
#include <set>
#include <utility>

namespace sudoduel::deduction {
namespace {

constexpr int anyCost = std::numeric_limits<int>::max();
/// Most chains are short, and a search with a bound is several times faster than one without.
constexpr std::array chainBounds{6, 12, anyCost};
/// The splits allowed to each literal: at first, and at least once there is a proof to beat.
constexpr int firstSplits = 2;
constexpr int closingSplits = 64;

class EasiestSearch
{
public:
    EasiestSearch(const Problem &problem, const SearchOptions &options)
        : m_problem(problem)
        , m_options(options)
        , m_budget(options.budget ? options.budget->part(stepsForADeduction)
                                  : Budget(stepsForADeduction, options.stop))
    {}

    std::vector<Deduction> run()
    {
        findExact();
        if (!hasEnough())
            findChains();
        if (m_best.empty() && !findByCases())
            findByTrial();
        return m_options.stop.stop_requested() ? std::vector<Deduction>() : sorted();
    }

private:
    void findExact()
    {
        ExactSearch search(m_problem);
        for (int cost = 1; cost <= exactCost && !hasEnough(); ++cost) {
            forEachFalseLiteral([&](Literal literal) {
                if (auto proof =
                        m_best.contains(literal.variable) ? std::nullopt : search.prove(literal, cost))
                    m_best[literal.variable] = {literal, *std::move(proof)};
            });
            if (!m_best.empty() && !hasEnough() && m_options.onFirstCost && !std::exchange(m_announced, true))
                m_options.onFirstCost(sorted());
        }
    }

    void findChains()
    {
        ChainSearch search(m_problem);
        for (const int bound : chainBounds) {
            if (hasEnough() || isOutOfSteps())
                break;
            forEachFalseLiteral([&](Literal literal) {
                const int largest = std::min(bound, largestOfUse(literal));
                if (largest <= exactCost || isOutOfSteps())
                    return;
                if (auto proof = search.prove(literal, largest))
                    keep(minimisedWithin(m_budget, m_problem, literal, *std::move(proof)));
                m_budget.spend(search.takeSteps());
            });
        }
        for (const Suggestion &suggestion :
             m_options.suggest ? m_options.suggest() : std::vector<Suggestion>()) {
            if (largestOfUse(suggestion.literal) > exactCost
                && refutes(m_problem, suggestion.literal, suggestion.constraints))
                keep(minimised(m_problem, suggestion.literal, suggestion.constraints));
        }
    }

    /// Such proofs are slow to shrink, so only the most promising one is. False if it gave up.
    bool findByCases()
    {
        ChainSearch search(m_problem);
        std::optional<Deduction> smallest;
        int largest = anyCost;
        // Some is kept for shrinking.
        Budget budget = m_budget.part(m_budget.left() / 4 * 3);
        const auto tryAll = [&](int splits) {
            forEachFalseLiteral([&](Literal literal) {
                if (auto proof = budget.isSpent()
                                     ? std::nullopt
                                     : search.proveByCasesWithin(budget, literal, largest, splits)) {
                    smallest = Deduction{literal, *std::move(proof)};
                    largest = smallest->cost() - 1;
                }
            });
        };
        // One literal may need millions of splits where another needs two, so patience grows in rounds.
        int splits = firstSplits;
        for (; !smallest && !budget.isSpent() && splits < anyCost / 4; splits *= 4)
            tryAll(splits);
        if (smallest && splits <= closingSplits)
            tryAll(closingSplits);
        if (smallest)
            keep(minimisedWithin(m_budget, m_problem, smallest->ruledOut, smallest->proof));
        return smallest || !budget.isSpent();
    }

    /// Takes the literal that strains most constraints, since its variable is the likeliest to help.
    void findByTrial()
    {
        Deduction trial{{}, ConstraintIds(m_problem.constraints().size())};
        std::iota(trial.proof.begin(), trial.proof.end(), 0);
        std::size_t most = 0;
        forEachFalseLiteral([&](Literal literal) {
            if (const std::size_t strained =
                    m_problem.strainedBy(literal, false).size() + m_problem.strainedBy(literal, true).size();
                strained > most) {
                most = strained;
                trial.ruledOut = literal;
            }
        });
        if (most > 0)
            keep(minimisedWithin(m_budget, m_problem, trial.ruledOut, trial.proof));
    }

    /// Without steps, the first deduction that turns up must do.
    bool isOutOfSteps() const { return m_budget.isSpent() && !m_best.empty(); }

    template <typename Visit>
    void forEachFalseLiteral(const Visit &visit) const
    {
        for (const Literal literal : m_problem.literals()) {
            if (!m_problem.isTrue(literal) && !m_options.stop.stop_requested())
                visit(literal);
        }
    }

    void keep(const Deduction &deduction)
    {
        if (deduction.cost() > largestOfUse(deduction.ruledOut))
            return;
        m_best[deduction.ruledOut.variable] = deduction;
        m_highestWanted = highestWantedCost();
    }

    /// Beyond this cost, a proof of the literal would not be among the results.
    int largestOfUse(Literal literal) const
    {
        const auto known = m_best.find(literal.variable);
        return known == m_best.end() ? m_highestWanted : std::min(m_highestWanted, known->second.cost() - 1);
    }

    int highestWantedCost() const
    {
        std::set<int> costs;
        for (const auto &[variable, deduction] : m_best)
            costs.insert(deduction.cost());
        return std::ssize(costs) < m_options.costsWanted
                   ? anyCost
                   : *std::next(costs.begin(), m_options.costsWanted - 1);
    }

    bool hasEnough() const { return highestWantedCost() != anyCost; }

    std::vector<Deduction> sorted() const
    {
        std::vector<Deduction> deductions;
        const int highest = highestWantedCost();
        for (const auto &[variable, deduction] : m_best) {
            if (deduction.cost() <= highest)
                deductions.push_back(deduction);
        }
        std::ranges::stable_sort(deductions, {}, &Deduction::cost);
        return deductions;
    }

    const Problem &m_problem;
    const SearchOptions &m_options;
    Budget m_budget;
    std::map<int, Deduction> m_best;
    int m_highestWanted = anyCost;
    bool m_announced = false;
};

} // namespace

std::vector<Deduction> findEasiest(const Problem &problem, const SearchOptions &options)
{
    return EasiestSearch(problem, options).run();
}

std::vector<Literal> findProvable(const Problem &problem, std::span<const Literal> literals, int cost,
                                  const SearchOptions &options)
{
    ChainSearch chains(problem);
    ExactSearch exact(problem);
    std::vector<Literal> proved;
    for (const Literal literal : literals) {
        if (!problem.isTrue(literal) && !options.stop.stop_requested()
            && (chains.prove(literal, cost) || exact.prove(literal, std::min(cost, exactCost))))
            proved.push_back(literal);
    }
    if (proved.size() == literals.size() || !options.suggest)
        return proved;
    for (const auto &[literal, constraints] : options.suggest()) {
        if (std::ranges::count(literals, literal) > std::ranges::count(proved, literal)
            && refutes(problem, literal, constraints)
            && minimised(problem, literal, constraints).cost() <= cost)
            proved.push_back(literal);
    }
    return proved;
}

} // namespace sudoduel::deduction
