#include "core/deduction/chain_search.h"
#include "core/deduction/exact_search.h"
#include "core/sudoku/generator.h"
#include "tests/support/fixtures.h"
#include "tests/support/hint_walk.h"

#include <QTest>

#include <numeric>
#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using namespace deduction;

/// The oracle: tries every value of every variable that the constraints mention, and shares no code
/// with the engine.
class Exhaustive
{
public:
    Exhaustive(const Problem &problem, Literal assumed, const ConstraintIds &ids)
        : m_problem(problem)
        , m_ids(ids)
        , m_values(problem.variableCount(), -1)
    {
        m_values[assumed.variable] = assumed.value;
    }

    bool isSatisfiable()
    {
        std::optional<int> next;
        int fewestOpen = 100;
        for (const ConstraintId id : m_ids) {
            int holding = 0;
            int open = 0;
            int openVariable = 0;
            for (const Literal literal : m_problem[id].literals) {
                holding += m_values[literal.variable] == literal.value ? 1 : 0;
                open += m_values[literal.variable] < 0 ? 1 : 0;
                openVariable = m_values[literal.variable] < 0 ? literal.variable : openVariable;
            }
            if (holding > m_problem[id].atMost || holding + open < m_problem[id].atLeast)
                return false;
            const bool settled = holding >= m_problem[id].atLeast && holding + open <= m_problem[id].atMost;
            if (!settled && open < fewestOpen) {
                fewestOpen = open;
                next = openVariable;
            }
        }
        return !next || someValueFits(*next);
    }

private:
    bool someValueFits(int variable)
    {
        bool fits = false;
        for (int value = 0; value < 16 && !fits; ++value) {
            m_values[variable] = value;
            fits = (m_problem.possible()[variable] >> value & 1) != 0 && isSatisfiable();
        }
        m_values[variable] = -1;
        return fits;
    }

    const Problem &m_problem;
    const ConstraintIds &m_ids;
    std::vector<int> m_values;
};

bool isRefuted(const Problem &problem, Literal assumed, const ConstraintIds &ids)
{
    return !Exhaustive(problem, assumed, ids).isSatisfiable();
}

bool isTrueAndMinimal(const Problem &problem, const Deduction &deduction)
{
    for (std::ptrdiff_t index = 0; index < deduction.cost(); ++index) {
        ConstraintIds fewer = deduction.proof;
        fewer.erase(fewer.begin() + index);
        if (isRefuted(problem, deduction.ruledOut, fewer))
            return false;
    }
    return !problem.isTrue(deduction.ruledOut) && isRefuted(problem, deduction.ruledOut, deduction.proof);
}

/// Tries every connected set of `size` constraints that touches the literal; a minimal proof is one.
bool someSetRefutes(const Problem &problem, Literal assumed, int size, const ConstraintIds &chosen = {})
{
    if (std::ssize(chosen) == size)
        return isRefuted(problem, assumed, chosen);
    std::vector<bool> touched(problem.variableCount());
    touched[assumed.variable] = true;
    for (const ConstraintId id : chosen) {
        for (const Literal literal : problem[id].literals)
            touched[literal.variable] = true;
    }
    ConstraintIds larger = chosen;
    larger.push_back(0);
    for (; larger.back() < std::ssize(problem.constraints()); ++larger.back()) {
        if (std::ranges::any_of(problem[larger.back()].literals,
                                [&](Literal literal) { return touched[literal.variable]; })
            && someSetRefutes(problem, assumed, size, larger))
            return true;
    }
    return false;
}

/// Nothing like a Sudoku: random bounds on random literals, which a random solution satisfies.
Problem randomProblem(Random &random)
{
    constexpr int variables = 6;
    std::vector<int> solution(variables);
    std::ranges::generate(solution, [&] { return random.below(3); });
    std::vector<Constraint> constraints(16);
    for (Constraint &constraint : constraints) {
        int holding = 0;
        for (int variable = 0; variable < variables; ++variable) {
            if (!random.chance(45))
                continue;
            constraint.literals.emplace_back(variable, random.below(3));
            holding += constraint.literals.back().value == solution[variable] ? 1 : 0;
        }
        constraint.atLeast = random.between(0, holding);
        constraint.atMost = random.between(holding, static_cast<int>(constraint.literals.size()));
    }
    return {std::vector<ValueSet>(variables, 0b111), solution, constraints};
}

/// The positions along a puzzle's solution at which no single is left.
std::vector<SudokuModel> stuckPositions(Grade grade, std::uint64_t seed)
{
    std::vector<SudokuModel> models;
    Position position = positionOf(generatePuzzle({grade, {}}, seed).value());
    for (HintGrid hints = findHints(position); followHint(position, hints); hints = findHints(position)) {
        if (!hints.cells.front().single)
            models.emplace_back(hints.candidates, position.solution);
    }
    return models;
}

} // namespace

class DeductionTest : public QObject
{
    Q_OBJECT

private slots:
    void exactSearchAgreesWithExhaustionOnAnyProblem()
    {
        Random random(8);
        std::set<std::pair<int, bool>> outcomes;
        for (int round = 0; round < 25; ++round) {
            const Problem problem = randomProblem(random);
            ExactSearch search(problem);
            for (const Literal literal : problem.literals()) {
                for (int size = 1; size <= exactCost && !problem.isTrue(literal); ++size) {
                    const auto proof = search.prove(literal, size);
                    QCOMPARE(proof.has_value(), someSetRefutes(problem, literal, size));
                    outcomes.emplace(size, proof.has_value());
                    if (proof) {
                        QVERIFY(isTrueAndMinimal(problem, {literal, *proof}));
                        break;
                    }
                }
            }
        }
        QCOMPARE(outcomes.size(), 6U);
    }

    void chainsAndCasesAreSoundAndCompleteOnAnyProblem()
    {
        Random random(9);
        for (int round = 0; round < 60; ++round) {
            const Problem problem = randomProblem(random);
            ConstraintIds all(problem.constraints().size());
            std::iota(all.begin(), all.end(), 0);
            ChainSearch search(problem);
            for (const Literal literal : problem.literals()) {
                const auto chain = search.prove(literal, 100);
                const auto cases = search.proveByCases(literal, 100);
                QVERIFY(!chain || isRefuted(problem, literal, *chain));
                QCOMPARE(cases.has_value(), isRefuted(problem, literal, all));
                QVERIFY(!cases || isTrueAndMinimal(problem, minimised(problem, literal, *cases)));
            }
        }
    }

    void everySudokuDeductionIsTrueAndMinimal()
    {
        std::set<int> costs;
        for (int seed = 0; seed < 6; ++seed) {
            for (const SudokuModel &model :
                 stuckPositions(seed % 3 == 0 ? Grade::Expert : Grade::Hard, seed)) {
                for (const Deduction &deduction :
                     findEasiest(model.problem(), {2, [&] { return model.suggestions(); }})) {
                    QVERIFY(isTrueAndMinimal(model.problem(), deduction));
                    costs.insert(deduction.cost());
                }
            }
        }
        QVERIFY(costs.contains(2) && costs.contains(3) && *costs.rbegin() > exactCost + 1);
    }

    void sudokuCostsUpToThreeAreExact()
    {
        Random random(10);
        std::set<bool> outcomes;
        for (int seed = 0; seed < 4; ++seed) {
            const SudokuModel model = stuckPositions(Grade::Medium, seed).back();
            const Problem &problem = model.problem();
            const Deduction dearest = findEasiest(problem, {}).back();
            ExactSearch search(problem);
            for (const Literal literal :
                 {dearest.ruledOut, random.pick(problem.literals()), random.pick(problem.literals())}) {
                for (int size = 2; size <= exactCost && !problem.isTrue(literal); ++size) {
                    QCOMPARE(search.prove(literal, size).has_value(), someSetRefutes(problem, literal, size));
                    outcomes.insert(search.prove(literal, size).has_value());
                }
            }
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    /// Three digits for three cells: no single consequence follows from the assumption.
    void findsTheHiddenTripleShape()
    {
        const auto has = [](int value) { return Constraint{{{0, value}, {1, value}, {2, value}}, 1, 3}; };
        const Problem problem({0b1111, 0b0111, 0b0111}, {0, 1, 2}, {has(0), has(1), has(2)});
        QVERIFY(!ChainSearch(problem).prove({0, 3}, 10));
        QCOMPARE(ExactSearch(problem).prove({0, 3}, 3), (ConstraintIds{0, 1, 2}));
    }
};

QTEST_GUILESS_MAIN(DeductionTest)
#include "deduction_test.moc"
