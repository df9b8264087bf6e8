#include "core/puzzle/grid.h"

#include "core/puzzle/unit.h"

namespace sudoduel {

std::optional<Grid> Grid::fromLine(std::string_view line)
{
    if (line.size() != Cell::count)
        return std::nullopt;
    Grid grid;
    for (const Cell cell : CellSet::all()) {
        const char character = line[cell.index()];
        if (const std::optional<Digit> digit = Digit::checked(character - '0'))
            grid.set(cell, *digit);
        else if (character != '.' && character != '0')
            return std::nullopt;
    }
    return grid;
}

std::string Grid::toLine() const
{
    std::string line(Cell::count, '.');
    for (int index = 0; index < Cell::count; ++index)
        line[index] = ".123456789"[m_digits.values[index]];
    return line;
}

CellSet Grid::filledCells() const
{
    // Every cell goes into one set or the other, since a branch on blanks is unpredictable.
    std::array<CellSet, 2> sets;
    for (int index = 0; index < Cell::count; ++index)
        sets[m_digits.values[index] != 0 ? 1 : 0].insert(Cell::fromIndex(index));
    return sets[1];
}

std::optional<Clash> Grid::firstClash() const
{
    std::array<CellSet, Digit::count> seen{};
    for (const Cell cell : filledCells()) {
        CellSet &same = seen[m_digits[cell] - 1];
        if (const CellSet clashing = same & peersOf(cell); !clashing.empty())
            return Clash{clashing.first(), cell};
        same.insert(cell);
    }
    return std::nullopt;
}

} // namespace sudoduel
