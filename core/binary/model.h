#pragma once

#include "core/binary/rule.h"
#include "core/deduction/easiest.h"

// The binary puzzles in the deduction engine's terms: a variable is a spot's index, and a value a bit.

namespace sudoduel {

constexpr deduction::Literal literalOf(Spot spot, Bit value)
{
    return {spot.index(), static_cast<int>(value)};
}

constexpr Spot spotOf(deduction::Literal literal)
{
    return Spot::fromIndex(literal.variable);
}

constexpr Bit bitOf(deduction::Literal literal)
{
    return static_cast<Bit>(literal.value);
}

/// That each of `length` cells of the line, from position `first`, is `value`.
std::vector<deduction::Literal> literalsAlong(Line line, int first, int length, Bit value);

/// Nothing if its cell is blank.
inline std::optional<bool> truthOn(const BitGrid &board, deduction::Literal literal)
{
    const std::optional<Bit> &bit = board.values[literal.variable];
    return bit ? std::optional(*bit == bitOf(literal)) : std::nullopt;
}

deduction::Standing standingOn(const BitGrid &board, const deduction::Constraint &constraint);

std::vector<BinaryRule> rulesOf(const BinaryPuzzle &puzzle);
/// What the rule says of a blank grid.
deduction::Constraint constraintOf(const BinaryPuzzle &puzzle, const BinaryRule &rule);

/// The rules that a board has yet to meet, as a problem over its blank cells.
class BinaryModel
{
public:
    /// The board must agree with the solution. A clue counts only if it is on the board.
    BinaryModel(const BinaryPuzzle &puzzle, const BitGrid &board, const BitGrid &solution);

    const deduction::Problem &problem() const { return m_problem; }
    const BinaryRule &operator[](deduction::ConstraintId id) const { return m_rules[id]; }

    /// What follows from all the rules of one line together, which chains miss if it needs cases.
    std::vector<deduction::Suggestion> suggestions() const;

private:
    deduction::ConstraintIds constraintsWithin(Line line) const;

    BinaryPuzzle m_puzzle;
    BitGrid m_board;
    std::vector<BinaryRule> m_rules;
    deduction::Problem m_problem;
};

} // namespace sudoduel
