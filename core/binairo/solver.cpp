#include "core/binairo/solver.h"

#include <bit>

namespace sudoduel {
namespace {

/// The ones of every balanced line with no three alike.
std::vector<Positions> patternsFor(int side)
{
    const auto hasRun = [](Positions cells) { return (cells & cells >> 1 & cells >> 2) != 0; };
    std::vector<Positions> patterns;
    for (Positions ones = 0; ones <= positionsWithin(side); ++ones) {
        if (!hasRun(ones) && !hasRun(ones ^ positionsWithin(side)) && std::popcount(ones) == side / 2)
            patterns.push_back(ones);
    }
    return patterns;
}

class Narrower
{
public:
    explicit Narrower(const Binairo &puzzle)
        : m_side(puzzle.side)
        , m_distinct(puzzle.distinct)
        , m_patterns(patternsFor(puzzle.side))
    {}

    std::optional<LineCells> operator()(const LineBoard &board, Line line) const
    {
        const LineCells cells = board[line];
        LineCells agreed{positionsWithin(m_side), positionsWithin(m_side)};
        for (const Positions ones : m_patterns) {
            if ((ones & cells.filled()) == cells.ones && !(m_distinct && isTaken(board, line, ones))) {
                agreed.ones &= ones;
                agreed.zeros &= ~ones;
                if (agreed.filled() == cells.filled())
                    break;
            }
        }
        return (agreed.zeros & agreed.ones) == 0 ? std::optional(agreed) : std::nullopt;
    }

private:
    bool isTaken(const LineBoard &board, Line line, Positions ones) const
    {
        for (int number = 0; number < m_side; ++number) {
            if (number != line.number && board[{line.kind, number}].ones == ones)
                return true;
        }
        return false;
    }

    int m_side;
    bool m_distinct;
    std::vector<Positions> m_patterns;
};

} // namespace

LineLogic lineLogicOf(const Binairo &puzzle)
{
    LineLogic logic{puzzle.side, {}, Narrower(puzzle)};
    for (const Line line : linesWithin(puzzle.side))
        logic.totals[line] = static_cast<std::uint8_t>(puzzle.side / 2);
    return logic;
}

} // namespace sudoduel
