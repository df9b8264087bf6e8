#pragma once

#include "core/binary/puzzle.h"
#include "core/deduction/budget.h"

namespace sudoduel {

/// A small change that may undo a slip in copying a puzzle.
struct Slip
{
    enum class Kind : std::uint8_t {
        /// The clue at `spot` has the wrong value.
        WrongClue,
        /// The clue at `spot` belongs at `other`, beside it.
        ShiftedClue,
        /// There should be no clue at `spot`.
        StrayClue,
        /// The totals of `line` and the next have changed places.
        SwappedTotals,
        /// `spot` belongs to the tank of `other`, beside it.
        WrongTank,
        /// The total of `line` lacks `change`, and that of `otherLine` is out by one too, so that rows and
        /// columns still add up alike.
        TwoTotals,
    };

    Kind kind = Kind::WrongClue;
    Spot spot;
    Spot other;
    Line line;
    Line otherLine;
    /// 1 or -1.
    int change = 0;

    int otherChange() const { return line.kind == otherLine.kind ? -change : change; }
    bool operator==(const Slip &) const = default;
};

constexpr Budget::Steps stepsForSlips = 140'000'000;

/// For a puzzle with no solution: the slips whose undoing leaves exactly one, or if none is found, those
/// that leave several. The likeliest kinds come first. With too small a budget, some are missed.
std::vector<Slip> findSlips(Budget &budget, const BinaryPuzzle &puzzle);

/// For a puzzle with several solutions: the slips in one place whose undoing leaves exactly one.
std::vector<Slip> findSlipsLeavingOne(Budget &budget, const BinaryPuzzle &puzzle);

/// The lines whose own rules cannot be met, whatever the rest of the board holds.
std::vector<Line> impossibleLinesOf(const BinaryPuzzle &puzzle);

} // namespace sudoduel
