#include "core/aquarium/solver.h"

#include "core/aquarium/balance_check.h"

#include <bit>

namespace sudoduel {
namespace {

/// Bit n stands for n cells of water.
using Amounts = std::uint32_t;

struct Filling
{
    Positions water = 0;
    int amount = 0;
};

/// A tank's cells in one line, and the ways in which they can hold water.
struct Part
{
    Positions cells = 0;
    std::vector<Filling> fillings;
};

Part partOf(const Aquarium &puzzle, Line line, int tank)
{
    Part part{0, {Filling()}};
    for (int position = puzzle.side - 1; position >= 0; --position) {
        if (puzzle.tanks[line.spot(position)] != tank)
            continue;
        part.cells |= 1U << position;
        // A row's part is all water or all air, but a column's can be filled to any height.
        if (line.kind == Line::Kind::Row)
            part.fillings.resize(1);
        part.fillings.push_back({part.cells, std::popcount(part.cells)});
    }
    return part;
}

class Narrower
{
public:
    explicit Narrower(const Aquarium &puzzle)
        : m_side(puzzle.side)
        , m_totals{puzzle.totals}
    {
        for (const Line line : linesWithin(m_side)) {
            for (Positions left = positionsWithin(m_side); left != 0; left &= ~m_parts[line].back().cells)
                m_parts[line].push_back(
                    partOf(puzzle, line, puzzle.tanks[line.spot(std::countr_zero(left))]));
        }
    }

    /// A subset sum: forwards for the amounts that the earlier parts can hold, then backwards for the
    /// amounts that they must hold for the later parts to make up the total.
    std::optional<LineCells> operator()(const LineBoard &board, Line line) const
    {
        const std::vector<Part> &parts = m_parts[line];
        const auto fits = [cells = board[line]](const Part &part, Filling filling) {
            return (filling.water & cells.filled()) == (part.cells & cells.ones);
        };
        std::array<Amounts, Spot::largestSide + 1> before{1};
        for (std::size_t index = 0; index < parts.size(); ++index) {
            for (const Filling filling : parts[index].fillings)
                before[index + 1] |= fits(parts[index], filling) ? before[index] << filling.amount : 0;
        }
        Amounts wanted = m_totals[line] <= m_side ? 1U << m_totals[line] : 0;
        if ((before[parts.size()] & wanted) == 0)
            return std::nullopt;

        LineCells agreed{positionsWithin(m_side), positionsWithin(m_side)};
        for (std::size_t index = parts.size(); index-- > 0;) {
            Amounts earlier = 0;
            for (const Filling filling : parts[index].fillings) {
                if (!fits(parts[index], filling) || (wanted >> filling.amount & before[index]) == 0)
                    continue;
                earlier |= wanted >> filling.amount;
                agreed.zeros &= ~filling.water;
                agreed.ones &= filling.water | ~parts[index].cells;
            }
            wanted = earlier;
        }
        return agreed;
    }

private:
    int m_side;
    PerLine<std::uint8_t> m_totals;
    PerLine<std::vector<Part>> m_parts;
};

} // namespace

LineLogic lineLogicOf(const Aquarium &puzzle)
{
    return {puzzle.side, {puzzle.totals}, Narrower(puzzle), BalanceCheck(puzzle)};
}

} // namespace sudoduel
