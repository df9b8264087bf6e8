#include "core/binary/hints.h"

#include "core/binary/model.h"

#include <algorithm>

namespace sudoduel {
namespace {

using deduction::Inference;

/// With two values, "is not this" and "so is that" are one line.
std::vector<BinaryReason> argumentOf(const BinaryModel &model, const deduction::Deduction &found)
{
    std::vector<BinaryReason> argument;
    for (const Inference &line : deduction::argumentFor(model.problem(), found)) {
        if (!line.by && line.kind != Inference::Kind::Suppose)
            continue;
        BinaryReason reason{line.kind, spotOf(line.literal), bitOf(line.literal),
                            line.by ? std::optional(model[*line.by]) : std::nullopt, line.depth};
        if (line.kind == Inference::Kind::IsFalse) {
            reason.kind = Inference::Kind::IsTrue;
            reason.value = opposite(reason.value);
        }
        argument.push_back(reason);
    }
    return argument;
}

BinaryHints hintsFrom(const BinaryModel &model, const std::vector<deduction::Deduction> &deductions)
{
    BinaryHints hints;
    for (const deduction::Deduction &found : deductions) {
        BinaryHint hint{spotOf(found.ruledOut), opposite(bitOf(found.ruledOut)),
                        found.cost() == deductions.front().cost() ? 0 : 1};
        for (const deduction::ConstraintId id : found.proof)
            hint.proof.push_back(model[id]);
        hint.argument = argumentOf(model, found);
        hints.cells.push_back(std::move(hint));
    }
    return hints;
}

} // namespace

BinaryHints findHints(const BinaryPosition &position, const std::stop_token &stop,
                      const std::function<void(const BinaryHints &)> &onFirstBin)
{
    SpotSet wrong;
    for (const Spot spot : spotsWithin(sideOf(position.puzzle))) {
        if (position.board[spot] && position.board[spot] != position.solution[spot])
            wrong.insert(spot);
    }
    if (!wrong.empty())
        return {wrong, {}};

    const BinaryModel model(position.puzzle, position.board, position.solution);
    deduction::SearchOptions options{.suggest = [&model] { return model.suggestions(); }, .stop = stop};
    if (onFirstBin)
        options.onFirstCost = [&](const auto &deductions) { onFirstBin(hintsFrom(model, deductions)); };
    return hintsFrom(model, deduction::findEasiest(model.problem(), options));
}

bool followsAtOnce(const BinaryPuzzle &puzzle, const BitGrid &board, Spot spot, Bit value)
{
    BitGrid with = board;
    BitGrid without = board;
    with[spot] = value;
    without[spot] = opposite(value);
    return std::ranges::any_of(rulesOf(puzzle), [&](const BinaryRule &rule) {
        const deduction::Constraint constraint = constraintOf(puzzle, rule);
        return standingOn(without, constraint) == deduction::Standing::Broken
               && standingOn(with, constraint) != deduction::Standing::Broken;
    });
}

} // namespace sudoduel
