#pragma once

#include "core/puzzle/cell_set.h"

#include <array>
#include <bitset>
#include <vector>

namespace sudoduel {

/// A cell of a square puzzle of any kind and size. Rows and columns count from 0 in code and from 1 in names.
class Spot
{
public:
    static constexpr int largestSide = 15;
    static constexpr int count = largestSide * largestSide;

    constexpr Spot() = default;
    constexpr Spot(int row, int column)
        : m_index(static_cast<std::uint8_t>(row * largestSide + column))
    {
        assert(row >= 0 && row < largestSide && column >= 0 && column < largestSide);
    }
    // NOLINTNEXTLINE(google-explicit-constructor): every Sudoku cell is one.
    constexpr Spot(Cell cell)
        : Spot(cell.row(), cell.column())
    {}

    static constexpr Spot fromIndex(int index) { return {index / largestSide, index % largestSide}; }
    /// Reads a name such as "r10c7", in either case.
    static std::optional<Spot> fromName(std::string_view name);
    std::string name() const;

    /// Rises in reading order, and is the same whatever the puzzle's size.
    constexpr int index() const { return m_index; }
    constexpr int row() const { return m_index / largestSide; }
    constexpr int column() const { return m_index % largestSide; }
    constexpr bool isWithin(int side) const { return row() < side && column() < side; }
    /// It must lie within nine.
    constexpr Cell toCell() const { return {row(), column()}; }

    constexpr auto operator<=>(const Spot &) const = default;

private:
    std::uint8_t m_index = 0;
};

/// Every spot of a square, in reading order.
std::vector<Spot> spotsWithin(int side);

/// One value for each spot.
template <typename Value>
struct PerSpot
{
    std::array<Value, Spot::count> values{};

    constexpr Value &operator[](Spot spot) { return values[spot.index()]; }
    constexpr const Value &operator[](Spot spot) const { return values[spot.index()]; }
    bool operator==(const PerSpot &) const = default;
};

class SpotSet
{
public:
    SpotSet() = default;
    SpotSet(std::initializer_list<Spot> spots);
    // NOLINTNEXTLINE(google-explicit-constructor): every Sudoku cell is one.
    SpotSet(CellSet cells);

    bool empty() const { return m_bits.none(); }
    int size() const { return static_cast<int>(m_bits.count()); }
    bool contains(Spot spot) const { return m_bits[spot.index()]; }
    void insert(Spot spot) { m_bits.set(spot.index()); }
    void erase(Spot spot) { m_bits.reset(spot.index()); }

    /// In reading order.
    std::vector<Spot> list() const;
    /// Those within nine.
    CellSet toCells() const;

    SpotSet &operator|=(const SpotSet &other);
    friend SpotSet operator|(SpotSet one, const SpotSet &other) { return one |= other; }
    SpotSet operator-(const SpotSet &other) const;
    bool operator==(const SpotSet &) const = default;

private:
    std::bitset<Spot::count> m_bits;
};

} // namespace sudoduel
