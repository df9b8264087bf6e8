#pragma once

#include "core/puzzle/cell_set.h"
#include "core/puzzle/digit.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sudoduel {

/// One value for each cell.
template <typename Value>
struct PerCell
{
    std::array<Value, Cell::count> values{};

    constexpr Value &operator[](Cell cell) { return values[cell.index()]; }
    constexpr const Value &operator[](Cell cell) const { return values[cell.index()]; }
    bool operator==(const PerCell &) const = default;
};

/// Two cells that see each other and hold the same digit.
struct Clash
{
    Cell first;
    Cell second;
};

/// 81 cells, each blank or holding a digit. Nothing here requires the digits to make sense.
class Grid
{
public:
    /// Reads exactly 81 characters in reading order, with '.' or '0' for a blank.
    static std::optional<Grid> fromLine(std::string_view line);
    /// 81 characters in reading order, with '.' for a blank.
    std::string toLine() const;

    std::optional<Digit> at(Cell cell) const { return Digit::checked(m_digits[cell]); }
    bool isFilled(Cell cell) const { return m_digits[cell] != 0; }
    void set(Cell cell, Digit digit) { m_digits[cell] = static_cast<std::uint8_t>(digit.value()); }
    void clear(Cell cell) { m_digits[cell] = 0; }

    CellSet filledCells() const;
    CellSet emptyCells() const { return CellSet::all() - filledCells(); }
    std::optional<Clash> firstClash() const;

    bool operator==(const Grid &) const = default;

private:
    PerCell<std::uint8_t> m_digits;
};

} // namespace sudoduel
