#pragma once

#include "core/puzzle/bit_count.h"
#include "core/puzzle/cell.h"

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace sudoduel {

/// A set of cells in two machine words. Iterates in reading order.
class CellSet
{
public:
    class Iterator;

    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells)
    {
        for (const Cell cell : cells)
            insert(cell);
    }

    /// A bit for each of the first 64 cells, and for each of the other 17.
    static constexpr CellSet fromWords(std::uint64_t low, std::uint64_t high)
    {
        CellSet set;
        set.m_low = low;
        set.m_high = high;
        return set;
    }

    static constexpr CellSet all() { return fromWords(~std::uint64_t{0}, (std::uint64_t{1} << 17) - 1); }

    constexpr std::uint64_t lowWord() const { return m_low; }
    constexpr std::uint64_t highWord() const { return m_high; }

    constexpr bool empty() const { return (m_low | m_high) == 0; }
    constexpr int size() const { return bitCount(m_low) + bitCount(m_high); }
    constexpr bool contains(Cell cell) const { return intersects(only(cell)); }
    constexpr bool intersects(CellSet other) const { return !(*this & other).empty(); }
    constexpr bool isSubsetOf(CellSet other) const { return (*this - other).empty(); }

    /// The set must not be empty.
    constexpr Cell first() const
    {
        return Cell::fromIndex(m_low != 0 ? std::countr_zero(m_low) : 64 + std::countr_zero(m_high));
    }

    constexpr CellSet withoutFirst() const
    {
        return m_low != 0 ? fromWords(m_low & (m_low - 1), m_high) : fromWords(0, m_high & (m_high - 1));
    }

    constexpr void insert(Cell cell) { *this |= only(cell); }
    constexpr void erase(Cell cell) { *this -= only(cell); }

    constexpr Iterator begin() const;
    constexpr Iterator end() const;

    constexpr CellSet operator|(CellSet other) const
    {
        return fromWords(m_low | other.m_low, m_high | other.m_high);
    }
    constexpr CellSet operator&(CellSet other) const
    {
        return fromWords(m_low & other.m_low, m_high & other.m_high);
    }
    constexpr CellSet operator-(CellSet other) const
    {
        return fromWords(m_low & ~other.m_low, m_high & ~other.m_high);
    }
    constexpr CellSet &operator|=(CellSet other) { return *this = *this | other; }
    constexpr CellSet &operator&=(CellSet other) { return *this = *this & other; }
    constexpr CellSet &operator-=(CellSet other) { return *this = *this - other; }
    constexpr bool operator==(const CellSet &) const = default;

private:
    static constexpr CellSet only(Cell cell)
    {
        const std::uint64_t bit = std::uint64_t{1} << (cell.index() % 64);
        return cell.index() < 64 ? fromWords(bit, 0) : fromWords(0, bit);
    }

    std::uint64_t m_low = 0;
    std::uint64_t m_high = 0;
};

class CellSet::Iterator
{
public:
    constexpr explicit Iterator(CellSet rest)
        : m_rest(rest)
    {}
    constexpr Cell operator*() const { return m_rest.first(); }
    constexpr Iterator &operator++()
    {
        m_rest = m_rest.withoutFirst();
        return *this;
    }
    constexpr bool operator==(const Iterator &) const = default;

private:
    CellSet m_rest;
};

constexpr CellSet::Iterator CellSet::begin() const
{
    return Iterator(*this);
}

constexpr CellSet::Iterator CellSet::end() const
{
    return Iterator({});
}

} // namespace sudoduel
