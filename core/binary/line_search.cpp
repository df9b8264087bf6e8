#include "core/binary/line_search.h"

#include "core/aquarium/solver.h"
#include "core/binairo/solver.h"
#include "core/binary/total_check.h"
#include "core/puzzle/random.h"

#include <bit>
#include <set>

namespace sudoduel {
namespace {

using enum Line::Kind;

/// Bit n stands for row n, and bit n + 16 for column n.
using LineSet = std::uint32_t;
constexpr int firstColumnBit = 16;
/// So many failures under one value of a guess make the other value suspect.
constexpr int struggle = 16;
constexpr int stepsPerLine = 40;

LineSet linesThrough(Spot spot)
{
    return 1U << spot.row() | 1U << (firstColumnBit + spot.column());
}

/// Backtracks, guessing where lines have failed most. It starts again now and then with more patience,
/// so that early guesses far from the real difficulty cannot trap it.
class LineSearch
{
public:
    LineSearch(const LineLogic &logic, int limit, std::uint64_t seed, Budget &budget, bool looksAtWhole)
        : m_logic(logic)
        , m_budget(budget)
        , m_looksAtWhole(looksAtWhole && logic.mayBeCompleted)
        , m_lines(linesWithin(logic.side))
        , m_limit(limit)
        , m_totalCheck(logic)
        , m_random(seed)
    {}

    BinarySolutions run(const LineBoard &board)
    {
        const LineSet all = positionsWithin(m_logic.side) | positionsWithin(m_logic.side) << firstColumnBit;
        for (std::int64_t patience = 64; m_failuresLeft <= 0 && !isOver(); patience *= 2) {
            m_failuresLeft = patience;
            search(board, all, patience > 64);
        }
        m_solutions.gaveUp = m_solutions.count < m_limit && m_budget.isSpent();
        return m_solutions;
    }

private:
    bool isOver() const { return m_solutions.count >= m_limit || m_budget.isSpent(); }

    /// The dear look at the whole board is taken only where the search `hasStruggled`.
    void search(LineBoard board, LineSet changed, bool hasStruggled)
    {
        m_budget.spend(Spot::count);
        if (!propagate(board, changed) || !m_totalCheck.canBeMet(board)
            || (hasStruggled && m_looksAtWhole && !m_logic.mayBeCompleted(board, m_budget))) {
            --m_failuresLeft;
            return;
        }
        const std::optional<Spot> spot = spotToGuess(board);
        if (!spot) {
            record(board);
            return;
        }
        const Bit likely = likelyValue(board, *spot);
        const std::int64_t failuresLeft = m_failuresLeft;
        for (const Bit value : {likely, opposite(likely)}) {
            if (m_failuresLeft <= 0 || isOver())
                return;
            LineBoard guessed = board;
            guessed.set(*spot, value);
            search(guessed, linesThrough(*spot), failuresLeft - m_failuresLeft >= struggle);
        }
    }

    bool propagate(LineBoard &board, LineSet changed)
    {
        while (changed != 0) {
            const int bit = std::countr_zero(changed);
            const Line line{bit < firstColumnBit ? Row : Column, bit % firstColumnBit};
            m_budget.spend(stepsPerLine);
            const std::optional<LineCells> cells = m_logic.narrowed(board, line);
            if (!cells) {
                ++m_failures[line];
                return false;
            }
            for (Positions found = cells->filled() & ~board[line].filled(); found != 0; found &= found - 1) {
                const int position = std::countr_zero(found);
                board.set(line.spot(position), *cells->at(position));
                changed |= linesThrough(line.spot(position));
            }
            changed &= ~(1U << bit);
        }
        return true;
    }

    Positions blanksIn(const LineBoard &board, Line line) const
    {
        return positionsWithin(m_logic.side) & ~board[line].filled();
    }

    std::optional<Spot> spotToGuess(const LineBoard &board) const
    {
        PerLine<std::int64_t> urgency;
        for (const Line line : m_lines)
            urgency[line] = 1024 * (m_failures[line] + 1) / (std::popcount(blanksIn(board, line)) + 1);
        std::optional<Spot> best;
        std::int64_t highest = 0;
        for (int row = 0; row < m_logic.side; ++row) {
            for (Positions left = blanksIn(board, {Row, row}); left != 0; left &= left - 1) {
                const int column = std::countr_zero(left);
                if (const std::int64_t own = urgency[{Row, row}] + urgency[{Column, column}]; own > highest) {
                    best = Spot(row, column);
                    highest = own;
                }
            }
        }
        return best;
    }

    /// Drawn in proportion to how much of each value the spot's two lines still need.
    Bit likelyValue(const LineBoard &board, Spot spot)
    {
        int ones = 1;
        int zeros = 1;
        for (const Line line : {Line{Row, spot.row()}, Line{Column, spot.column()}}) {
            ones *= m_logic.totals[line] - std::popcount(board[line].ones);
            zeros *= m_logic.side - m_logic.totals[line] - std::popcount(board[line].zeros);
        }
        return m_random.below(ones + zeros) < ones ? Bit::One : Bit::Zero;
    }

    void record(const LineBoard &board)
    {
        std::array<Positions, Spot::largestSide> rows{};
        for (int row = 0; row < m_logic.side; ++row)
            rows[row] = board[{Row, row}].ones;
        if (!m_seen.insert(rows).second || ++m_solutions.count > 2)
            return;
        BitGrid &solution = m_solutions.count == 1 ? m_solutions.first : m_solutions.second;
        for (const Spot spot : spotsWithin(m_logic.side))
            solution[spot] = board[{Row, spot.row()}].at(spot.column());
    }

    const LineLogic &m_logic;
    Budget &m_budget;
    bool m_looksAtWhole;
    std::vector<Line> m_lines;
    int m_limit;
    TotalCheck m_totalCheck;
    Random m_random;
    PerLine<std::int64_t> m_failures;
    std::int64_t m_failuresLeft = 0;
    /// Starting again finds solutions again.
    std::set<std::array<Positions, Spot::largestSide>> m_seen;
    BinarySolutions m_solutions;
};

} // namespace

LineLogic lineLogicOf(const BinaryPuzzle &puzzle)
{
    return std::visit([](const auto &each) { return lineLogicOf(each); }, puzzle);
}

BinarySolutions searchLines(const LineLogic &logic, const BitGrid &board, int limit, std::uint64_t seed)
{
    Budget budget;
    return LineSearch(logic, limit, seed, budget, false).run(LineBoard(logic.side, board));
}

BinarySolutions searchLinesWithin(Budget &budget, const LineLogic &logic, const BitGrid &board, int limit)
{
    return LineSearch(logic, limit, 0, budget, true).run(LineBoard(logic.side, board));
}

} // namespace sudoduel
