#include "core/binary/model.h"

#include "core/aquarium/model.h"
#include "core/binairo/model.h"
#include "core/binary/line_search.h"

#include <algorithm>

namespace sudoduel {
namespace {

using deduction::Constraint;
using deduction::Literal;

void reduceCount(Constraint &constraint, const BitGrid &board)
{
    const auto holding = static_cast<int>(std::ranges::count_if(
        constraint.literals, [&](Literal literal) { return truthOn(board, literal).value_or(false); }));
    std::erase_if(constraint.literals, [&](Literal literal) { return truthOn(board, literal).has_value(); });
    constraint.atLeast = std::max(0, constraint.atLeast - holding);
    constraint.atMost = std::min(constraint.atMost - holding, static_cast<int>(constraint.literals.size()));
}

void reduceImplication(Constraint &constraint, const BitGrid &board)
{
    const Literal condition = constraint.literals.front();
    if (!std::ranges::all_of(constraint.literals,
                             [&](Literal literal) { return truthOn(board, literal).value_or(true); })) {
        constraint = {{condition}, 0, 0};
        return;
    }
    std::erase_if(constraint.literals, [&](Literal literal) { return truthOn(board, literal).has_value(); });
    if (truthOn(board, condition)) {
        constraint.kind = Constraint::Kind::Count;
        constraint.atLeast = constraint.atMost = static_cast<int>(constraint.literals.size());
    }
}

/// A filled cell stays if its partner is blank, and the pair then speaks of the value that it has.
void reduceDifference(Constraint &constraint, const BitGrid &board)
{
    std::vector<Literal> &literals = constraint.literals;
    std::size_t kept = 0;
    for (std::size_t next = 0; next < literals.size(); next += 2) {
        const Spot one = spotOf(literals[next]);
        const Spot other = spotOf(literals[next + 1]);
        if (board[one] && board[other])
            continue;
        const Bit value = board[one].value_or(board[other].value_or(Bit::One));
        literals[kept++] = literalOf(one, value);
        literals[kept++] = literalOf(other, value);
    }
    literals.resize(kept);
}

/// Leaves what an open constraint still says of the blank cells.
void reduce(Constraint &constraint, const BitGrid &board)
{
    if (constraint.kind == Constraint::Kind::Count)
        reduceCount(constraint, board);
    else if (constraint.kind == Constraint::Kind::Implication)
        reduceImplication(constraint, board);
    else
        reduceDifference(constraint, board);
}

/// Appends to `rules` the rule behind each constraint.
deduction::Problem problemFor(const BinaryPuzzle &puzzle, const BitGrid &board, const BitGrid &solution,
                              std::vector<BinaryRule> &rules)
{
    const std::vector<Spot> spots = spotsWithin(sideOf(puzzle));
    std::vector<deduction::ValueSet> possible(spots.back().index() + 1);
    std::vector<int> values(possible.size());
    for (const Spot spot : spots) {
        values[spot.index()] = static_cast<int>(*solution[spot]);
        possible[spot.index()] = board[spot] ? deduction::only(values[spot.index()]) : 0b11;
    }
    std::vector<Constraint> constraints;
    for (const BinaryRule &rule : rulesOf(puzzle)) {
        Constraint constraint = constraintOf(puzzle, rule);
        if (standingOn(board, constraint) != deduction::Standing::Open)
            continue;
        reduce(constraint, board);
        constraints.push_back(std::move(constraint));
        rules.push_back(rule);
    }
    return {std::move(possible), std::move(values), std::move(constraints)};
}

} // namespace

std::vector<Literal> literalsAlong(Line line, int first, int length, Bit value)
{
    std::vector<Literal> literals(length);
    for (int offset = 0; offset < length; ++offset)
        literals[offset] = literalOf(line.spot(first + offset), value);
    return literals;
}

deduction::Standing standingOn(const BitGrid &board, const Constraint &constraint)
{
    return deduction::standingOf(constraint, [&board](Literal literal) { return truthOn(board, literal); });
}

std::vector<BinaryRule> rulesOf(const BinaryPuzzle &puzzle)
{
    return std::visit([](const auto &each) { return rulesOf(each); }, puzzle);
}

Constraint constraintOf(const BinaryPuzzle &puzzle, const BinaryRule &rule)
{
    return std::visit([&rule](const auto &each) { return constraintOf(each, rule); }, puzzle);
}

BinaryModel::BinaryModel(const BinaryPuzzle &puzzle, const BitGrid &board, const BitGrid &solution)
    : m_puzzle(puzzle)
    , m_board(board)
    , m_problem(problemFor(puzzle, board, solution, m_rules))
{}

std::vector<deduction::Suggestion> BinaryModel::suggestions() const
{
    const LineLogic logic = lineLogicOf(m_puzzle);
    const LineBoard board(logic.side, m_board);
    std::vector<deduction::Suggestion> found;
    for (const Line line : linesWithin(logic.side)) {
        const LineCells forced = logic.narrowed(board, line).value_or(board[line]);
        if (forced.filled() == board[line].filled())
            continue;
        const deduction::ConstraintIds constraints = constraintsWithin(line);
        for (int position = 0; position < logic.side; ++position) {
            if (const std::optional<Bit> value = forced.at(position); value && !board[line].at(position))
                found.push_back({literalOf(line.spot(position), opposite(*value)), constraints});
        }
    }
    return found;
}

/// In falling order, so that shrinking a proof keeps the rules that a model lists first.
deduction::ConstraintIds BinaryModel::constraintsWithin(Line line) const
{
    deduction::ConstraintIds ids;
    for (auto id = static_cast<deduction::ConstraintId>(m_rules.size()) - 1; id >= 0; --id) {
        const BinaryRule &rule = m_rules[id];
        const bool isOfCell = rule.kind == BinaryRule::Kind::Water || rule.kind == BinaryRule::Kind::Air;
        const int cellsLine = line.kind == Line::Kind::Row ? rule.spot.row() : rule.spot.column();
        const bool isOtherLine =
            rule.kind == BinaryRule::Kind::Distinct && line == Line{rule.line.kind, rule.position};
        if (isOfCell ? cellsLine == line.number : rule.line == line || isOtherLine)
            ids.push_back(id);
    }
    return ids;
}

} // namespace sudoduel
