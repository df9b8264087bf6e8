#pragma once

#include "core/binary/rule.h"
#include "core/deduction/proof.h"

#include <functional>
#include <stop_token>

namespace sudoduel {

struct BinaryPosition
{
    BinaryPuzzle puzzle;
    /// Clues and entries.
    BitGrid board;
    BitGrid solution;
};

/// A line of an argument by contradiction: Suppose that `spot` is `value`; it then IsTrue, `by` a rule,
/// that another spot is its value; until a rule is a Contradiction. IsFalse never occurs.
struct BinaryReason
{
    deduction::Inference::Kind kind = deduction::Inference::Kind::Suppose;
    Spot spot;
    Bit value = Bit::Zero;
    /// Absent only for Suppose.
    std::optional<BinaryRule> by;
    /// How many splits into cases it lies within.
    int depth = 0;
};

/// The cheapest way to fill one cell.
struct BinaryHint
{
    Spot spot;
    /// The right one.
    Bit value = Bit::Zero;
    /// 0 for the easiest cells, 1 for the next.
    int bin = 0;
    /// The minimal proof that the other value is wrong; its size is the cost.
    std::vector<BinaryRule> proof;
    /// Empty if it has far too many cases to tell.
    std::vector<BinaryReason> argument;

    int cost() const { return static_cast<int>(proof.size()); }
};

struct BinaryHints
{
    /// If there are any, there is no sound next step, and no cell has a hint.
    SpotSet wrong;
    /// Bin 0, then bin 1, each in reading order. Every other empty cell is in bin 2.
    std::vector<BinaryHint> cells;
};

/// `onFirstBin` is given bin 0 alone, if bin 1 will take longer. Never empty while the board is right and
/// not full, unless it was stopped.
BinaryHints findHints(const BinaryPosition &position, const std::stop_token &stop = {},
                      const std::function<void(const BinaryHints &)> &onFirstBin = {});

/// Whether one rule alone, with the board as it stands, leaves the empty spot only that value. The board
/// may hold wrong entries.
bool followsAtOnce(const BinaryPuzzle &puzzle, const BitGrid &board, Spot spot, Bit value);

} // namespace sudoduel
