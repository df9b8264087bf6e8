#pragma once

#include "core/deduction/easiest.h"
#include "core/sudoku/technique.h"

#include <string>

namespace sudoduel {

/// One of the two kinds of constraint that make up a Sudoku.
struct SudokuRule
{
    Digit digit;
    /// If set, this unit has the digit somewhere. If not, the two cells are not both the digit.
    std::optional<Unit> unit;
    /// In reading order.
    Cell first;
    Cell second;

    /// "has row 3 7", or "differ r1c2 r1c5 7".
    std::string name() const;
    CellSet cells() const { return unit ? unit->cells() : CellSet{first, second}; }
    bool operator==(const SudokuRule &) const = default;
};

/// A position as the deduction engine sees it: a variable for each cell, a value for each digit.
class SudokuModel
{
public:
    /// The candidates must include the solution.
    SudokuModel(const Candidates &candidates, const Grid &solution);

    const deduction::Problem &problem() const { return m_problem; }
    const SudokuRule &rule(deduction::ConstraintId id) const { return m_rules[id]; }

    /// Of those of the rules that still say something here.
    deduction::ConstraintIds idsOf(const std::vector<SudokuRule> &rules) const;

    /// The constraints that a technique's argument about one of its eliminations can draw on.
    deduction::ConstraintIds constraintsOf(const Step &step, Candidate target) const;
    /// From the techniques that following consequences can miss.
    std::vector<deduction::Suggestion> suggestions() const;
    /// The simplest use of a named technique that makes the same elimination at the same cost, with its
    /// own proof. Several proofs often cost the same, and the one with a name is the one to tell.
    std::optional<std::pair<Step, deduction::Deduction>>
    namedLike(const deduction::Deduction &deduction) const;

private:
    std::optional<Step> hiddenSubsetAcrossUnits(const deduction::Deduction &deduction) const;
    const Steps &stepsOf(Technique technique) const;

    Candidates m_candidates;
    std::vector<SudokuRule> m_rules;
    deduction::Problem m_problem;
    /// Found when first needed.
    mutable std::array<std::optional<Steps>, techniqueCount> m_steps;
};

inline deduction::Literal literalOf(Candidate candidate)
{
    return {candidate.cell.index(), candidate.digit.index()};
}

inline Candidate candidateOf(deduction::Literal literal)
{
    return {Cell::fromIndex(literal.variable), Digit::fromIndex(literal.value)};
}

} // namespace sudoduel
