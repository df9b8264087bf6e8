#pragma once

#include "core/puzzle/cell_set.h"
#include "core/puzzle/small_set.h"

#include <array>
#include <cstdint>

namespace sudoduel {

enum class UnitKind : std::uint8_t { Row, Column, Box };

/// A row, column or box: nine cells that hold each digit once. Ordered rows, columns, boxes.
class Unit
{
public:
    static constexpr int count = 27;

    constexpr Unit() = default;
    constexpr Unit(UnitKind kind, int number)
        : m_index(static_cast<std::uint8_t>(static_cast<int>(kind) * 9 + number))
    {}

    static constexpr Unit fromIndex(int index) { return {static_cast<UnitKind>(index / 9), index % 9}; }

    constexpr int index() const { return m_index; }
    constexpr UnitKind kind() const { return static_cast<UnitKind>(m_index / 9); }
    constexpr int number() const { return m_index % 9; }

    /// The cell at `position`, 0 to 8, in reading order.
    constexpr Cell cell(int position) const
    {
        if (kind() == UnitKind::Row)
            return {number(), position};
        if (kind() == UnitKind::Column)
            return {position, number()};
        return {number() / 3 * 3 + position / 3, number() % 3 * 3 + position % 3};
    }

    CellSet cells() const { return cellsByUnit[m_index]; }

    constexpr bool operator==(const Unit &) const = default;

private:
    static const std::array<CellSet, count> cellsByUnit;

    std::uint8_t m_index = 0;
};

using UnitSet = SmallSet<Unit, std::uint32_t>;

constexpr Unit unitOf(Cell cell, UnitKind kind)
{
    if (kind == UnitKind::Box)
        return {kind, cell.box()};
    return {kind, kind == UnitKind::Row ? cell.row() : cell.column()};
}

constexpr UnitSet unitsOf(Cell cell)
{
    return {unitOf(cell, UnitKind::Row), unitOf(cell, UnitKind::Column), unitOf(cell, UnitKind::Box)};
}

constexpr UnitSet unitsOfKind(UnitKind kind)
{
    return UnitSet::fromBits(0x1ffU << (9 * static_cast<int>(kind)));
}

extern const std::array<CellSet, Cell::count> peersByCell;

/// The 20 other cells that share a unit with `cell`.
inline CellSet peersOf(Cell cell)
{
    return peersByCell[cell.index()];
}

/// The cells that share a unit with every one of `cells`.
CellSet commonPeersOf(CellSet cells);

} // namespace sudoduel
