#include "core/puzzle/spot.h"

#include <charconv>

namespace sudoduel {

std::optional<Spot> Spot::fromName(std::string_view name)
{
    const auto take = [&name](std::string_view letters) {
        int number = 0;
        if (name.empty() || letters.find(name.front()) == std::string_view::npos)
            return 0;
        name.remove_prefix(std::from_chars(name.data() + 1, name.data() + name.size(), number).ptr
                           - name.data());
        return number >= 1 && number <= largestSide ? number : 0;
    };
    const int row = take("rR");
    const int column = take("cC");
    return row > 0 && column > 0 && name.empty() ? std::optional(Spot(row - 1, column - 1)) : std::nullopt;
}

std::string Spot::name() const
{
    return 'r' + std::to_string(row() + 1) + 'c' + std::to_string(column() + 1);
}

std::vector<Spot> spotsWithin(int side)
{
    std::vector<Spot> spots;
    spots.reserve(Spot::count);
    for (int index = 0; index < side * side; ++index)
        spots.emplace_back(index / side, index % side);
    return spots;
}

SpotSet::SpotSet(std::initializer_list<Spot> spots)
{
    for (const Spot spot : spots)
        insert(spot);
}

SpotSet::SpotSet(CellSet cells)
{
    for (const Cell cell : cells)
        insert(cell);
}

std::vector<Spot> SpotSet::list() const
{
    std::vector<Spot> spots;
    for (int index = 0; index < Spot::count; ++index) {
        if (m_bits[index])
            spots.push_back(Spot::fromIndex(index));
    }
    return spots;
}

CellSet SpotSet::toCells() const
{
    CellSet cells;
    for (const Cell cell : CellSet::all()) {
        if (contains(cell))
            cells.insert(cell);
    }
    return cells;
}

SpotSet &SpotSet::operator|=(const SpotSet &other)
{
    m_bits |= other.m_bits;
    return *this;
}

SpotSet SpotSet::operator-(const SpotSet &other) const
{
    SpotSet rest;
    rest.m_bits = m_bits & ~other.m_bits;
    return rest;
}

} // namespace sudoduel
