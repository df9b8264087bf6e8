#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sudoduel {

/// One of a Sudoku's 81 cells. Rows, columns and boxes count from 0 in code and from 1 in names.
class Cell
{
public:
    static constexpr int count = 81;

    constexpr Cell() = default;
    constexpr Cell(int row, int column)
        : m_index(static_cast<std::uint8_t>(row * 9 + column))
    {
        assert(row >= 0 && row < 9 && column >= 0 && column < 9);
    }

    /// `index` counts in reading order.
    static constexpr Cell fromIndex(int index)
    {
        assert(index >= 0 && index < count);
        Cell cell;
        cell.m_index = static_cast<std::uint8_t>(index);
        return cell;
    }

    /// Reads a name such as "r4c7", in either case.
    static std::optional<Cell> fromName(std::string_view name);
    std::string name() const;

    constexpr int index() const { return m_index; }
    constexpr int row() const { return m_index / 9; }
    constexpr int column() const { return m_index % 9; }
    constexpr int box() const { return row() / 3 * 3 + column() / 3; }

    constexpr auto operator<=>(const Cell &) const = default;

private:
    std::uint8_t m_index = 0;
};

} // namespace sudoduel
