#include "core/sudoku/model.h"

#include "core/deduction/proof.h"
#include "core/vocabulary.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Only those that still say something.
std::vector<SudokuRule> rulesFor(const Candidates &candidates)
{
    std::vector<SudokuRule> rules;
    // Boxes first: among proofs of one cost the earliest is taken, and people look at boxes first.
    for (const UnitKind kind : {UnitKind::Box, UnitKind::Row, UnitKind::Column}) {
        for (const Unit unit : unitsOfKind(kind)) {
            for (const Digit digit : DigitSet::all()) {
                if (!candidates.of(digit, unit).empty())
                    rules.push_back({digit, unit});
            }
        }
    }
    for (CellSet rest = candidates.openCells(); !rest.empty(); rest = rest.withoutFirst()) {
        for (const Cell second : rest &peersOf(rest.first())) {
            for (const Digit digit : candidates.in(rest.first()) & candidates.in(second))
                rules.push_back({digit, std::nullopt, rest.first(), second});
        }
    }
    return rules;
}

deduction::Problem problemFor(const Candidates &candidates, const Grid &solution,
                              const std::vector<SudokuRule> &rules)
{
    std::vector<deduction::ValueSet> possible;
    std::vector<int> values;
    for (const Cell cell : CellSet::all()) {
        possible.push_back(candidates.in(cell).bits());
        values.push_back(solution.at(cell)->index());
    }
    std::vector<deduction::Constraint> constraints;
    constraints.reserve(rules.size());
    for (const SudokuRule &rule : rules) {
        const CellSet cells = rule.cells() & candidates.of(rule.digit);
        deduction::Constraint &constraint = constraints.emplace_back();
        constraint.literals.reserve(cells.size());
        for (const Cell cell : cells)
            constraint.literals.push_back(literalOf({cell, rule.digit}));
        constraint.atLeast = rule.unit ? 1 : 0;
        constraint.atMost = rule.unit ? cells.size() : 1;
    }
    return {std::move(possible), std::move(values), std::move(constraints)};
}

bool argumentUses(const Step &step, Candidate target, const SudokuRule &rule)
{
    using enum Technique;
    if (!step.digits.contains(rule.digit))
        return false;
    const bool isHiddenSubset =
        step.technique == HiddenPair || step.technique == HiddenTriple || step.technique == HiddenQuad;
    if (!rule.unit)
        return !isHiddenSubset && rule.cells().isSubsetOf(step.cells | CellSet{target.cell});
    switch (step.technique) {
    case NakedPair:
    case NakedTriple:
    case NakedQuad:
        return false;
    case Pointing:
    case BoxLine:
        return step.units.contains(*rule.unit)
               && (rule.unit->kind() == UnitKind::Box) == (step.technique == Pointing);
    default:
        return step.units.contains(*rule.unit);
    }
}

} // namespace

std::string SudokuRule::name() const
{
    constexpr std::array kinds{"row", "col", "box"};
    const std::string where =
        unit ? std::string("has ") + kinds[indexOf(unit->kind())] + ' ' + std::to_string(unit->number() + 1)
             : "differ " + first.name() + ' ' + second.name();
    return where + ' ' + std::to_string(digit.value());
}

SudokuModel::SudokuModel(const Candidates &candidates, const Grid &solution)
    : m_candidates(candidates)
    , m_rules(rulesFor(candidates))
    , m_problem(problemFor(candidates, solution, m_rules))
{}

deduction::ConstraintIds SudokuModel::idsOf(const std::vector<SudokuRule> &rules) const
{
    deduction::ConstraintIds ids;
    for (const SudokuRule &wanted : rules) {
        if (const auto found = std::ranges::find(m_rules, wanted); found != m_rules.end())
            ids.push_back(static_cast<deduction::ConstraintId>(found - m_rules.begin()));
    }
    return ids;
}

deduction::ConstraintIds SudokuModel::constraintsOf(const Step &step, Candidate target) const
{
    deduction::ConstraintIds ids;
    for (deduction::ConstraintId id = 0; id < std::ssize(m_rules); ++id) {
        if (argumentUses(step, target, m_rules[id]))
            ids.push_back(id);
    }
    return ids;
}

std::vector<deduction::Suggestion> SudokuModel::suggestions() const
{
    using enum Technique;
    std::vector<deduction::Suggestion> found;
    for (const Technique technique : {NakedTriple, Swordfish, HiddenQuad}) {
        for (const Step &step : stepsOf(technique)) {
            for (const Candidate target : step.targets())
                found.push_back({literalOf(target), constraintsOf(step, target)});
        }
    }
    return found;
}

std::optional<std::pair<Step, deduction::Deduction>>
SudokuModel::namedLike(const deduction::Deduction &deduction) const
{
    const Candidate target = candidateOf(deduction.ruledOut);
    for (const TechniqueRule &technique : techniqueRules()) {
        // It rests on there being one solution, which no constraint says.
        if (technique.technique == Technique::UniqueRectangle)
            continue;
        for (const Step &step : stepsOf(technique.technique)) {
            const auto isUsed = [&](deduction::ConstraintId id) {
                return argumentUses(step, target, m_rules[id]);
            };
            if (!step.rulesOut(target))
                continue;
            if (std::ranges::all_of(deduction.proof, isUsed))
                return std::pair(step, deduction);
            const deduction::ConstraintIds pool = constraintsOf(step, target);
            if (!deduction::refutes(m_problem, deduction.ruledOut, pool))
                continue;
            if (const auto own = deduction::minimised(m_problem, deduction.ruledOut, pool);
                own.cost() == deduction.cost())
                return std::pair(step, own);
        }
    }
    if (const std::optional<Step> step = hiddenSubsetAcrossUnits(deduction))
        return std::pair(*step, deduction);
    return std::nullopt;
}

/// As many digits as cells, though each digit is confined to them in a unit of its own.
std::optional<Step> SudokuModel::hiddenSubsetAcrossUnits(const deduction::Deduction &deduction) const
{
    Step step;
    for (const deduction::ConstraintId id : deduction.proof) {
        const SudokuRule &used = m_rules[id];
        if (!used.unit)
            return std::nullopt;
        step.cells |= m_candidates.of(used.digit, *used.unit);
        step.digits.insert(used.digit);
        step.units.insert(*used.unit);
    }
    const int size = deduction.cost();
    if (size < 2 || size > 4 || step.cells.size() != size || step.digits.size() != size)
        return std::nullopt;
    step.technique =
        std::array{Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad}[size - 2];
    for (const Digit other : DigitSet::all() - step.digits)
        step.ruleOut(m_candidates, other, step.cells);
    return step;
}

const Steps &SudokuModel::stepsOf(Technique technique) const
{
    std::optional<Steps> &steps = m_steps[indexOf(technique)];
    if (!steps)
        steps = ruleOf(technique).find(m_candidates);
    return *steps;
}

} // namespace sudoduel
