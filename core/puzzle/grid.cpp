#include "core/puzzle/grid.h"

#include "core/puzzle/unit.h"

#include <algorithm>
#include <cstring>

namespace sudoduel {
namespace {

/// A bit for each digit that is not 0. The sum sets the top bit of its byte, and the product gathers those.
std::uint64_t filledAmongEight(const std::uint8_t *digits)
{
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, digits, sizeof bytes);
    return ((bytes + 0x7f7f'7f7f'7f7f'7f7f) & 0x8080'8080'8080'8080) * 0x0002'0408'1020'4081 >> 56;
}

} // namespace

std::optional<Grid> Grid::fromLine(std::string_view line)
{
    if (line.size() != Cell::count)
        return std::nullopt;
    // With no early way out, the compiler takes sixteen cells at a time.
    Grid grid;
    for (int index = 0; index < Cell::count; ++index)
        grid.m_digits.values[index] = line[index] == '.' ? 0 : static_cast<std::uint8_t>(line[index] - '0');
    return std::ranges::max(grid.m_digits.values) <= Digit::count ? std::optional(grid) : std::nullopt;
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
    std::array<std::uint64_t, 2> words{};
    for (int first = 0; first + 8 <= Cell::count; first += 8)
        words[first / 64] |= filledAmongEight(&m_digits.values[first]) << (first % 64);
    const std::uint64_t last = m_digits.values.back() != 0 ? 1 : 0;
    return CellSet::fromWords(words[0], words[1] | last << 16);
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
