#pragma once

#include "core/binary/puzzle.h"
#include "core/deduction/budget.h"

#include <functional>

// The solver's view of a binary puzzle. Every rule can be judged by looking at one line at a time.

namespace sudoduel {

/// Bit n stands for position n of a line.
using Positions = std::uint32_t;

constexpr Positions positionsWithin(int side)
{
    return (1U << side) - 1;
}

struct LineCells
{
    Positions zeros = 0;
    Positions ones = 0;

    Positions filled() const { return zeros | ones; }
    std::optional<Bit> at(int position) const
    {
        if ((filled() >> position & 1) == 0)
            return std::nullopt;
        return (ones >> position & 1) != 0 ? Bit::One : Bit::Zero;
    }
    void set(int position, Bit value) { (value == Bit::One ? ones : zeros) |= 1U << position; }
};

/// One value for each line.
template <typename Value>
struct PerLine
{
    std::array<std::array<Value, Spot::largestSide>, 2> values{};

    Value &operator[](Line line) { return values[indexOf(line.kind)][line.number]; }
    const Value &operator[](Line line) const { return values[indexOf(line.kind)][line.number]; }
};

/// A board kept by rows and by columns at once.
class LineBoard
{
public:
    LineBoard(int side, const BitGrid &cells)
    {
        for (const Spot spot : spotsWithin(side)) {
            if (const std::optional<Bit> value = cells[spot])
                set(spot, *value);
        }
    }

    const LineCells &operator[](Line line) const { return m_lines[line]; }
    /// The spot must be blank.
    void set(Spot spot, Bit value)
    {
        m_lines[{Line::Kind::Row, spot.row()}].set(spot.column(), value);
        m_lines[{Line::Kind::Column, spot.column()}].set(spot.row(), value);
    }

private:
    PerLine<LineCells> m_lines;
};

/// What the solver needs to know of a puzzle.
struct LineLogic
{
    int side = 0;
    /// How many ones each line holds.
    PerLine<std::uint8_t> totals;
    /// The cells that all the ways to complete the line agree on; nothing if there is no way.
    std::function<std::optional<LineCells>(const LineBoard &, Line)> narrowed;
    /// If there is one, a dearer look at the whole board: false only if there is no way to complete it.
    std::function<bool(const LineBoard &, Budget &)> mayBeCompleted;
};

} // namespace sudoduel
