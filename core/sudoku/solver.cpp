#include "core/sudoku/solver.h"

#include "core/sudoku/completion.h"

#include <array>
#include <bit>
#include <cstdint>

// A band is three rows. Each digit has one 27-bit board per band, marking where it can still go.
// Within a band a digit takes one "triad" (three cells shared by a row and a box) in each row and
// each box, so one table look-up settles hidden singles and locked candidates together.

namespace sudoduel {
namespace {

using Board = std::uint32_t;
using Table = std::array<Board, 512>;

constexpr int bandCount = 3;
constexpr int bandSize = 27;
constexpr int boardCount = bandCount * Digit::count;
/// So many without a solution suggest that the guesses are in the wrong part of a sparse grid.
constexpr int mostGuesses = 10'000;
constexpr Board wholeBand = (1U << bandSize) - 1;
constexpr Board oneRow = 0x1ff;
constexpr Board oneColumn = 1U | 1U << 9 | 1U << 18;

template <typename Function>
constexpr Table tabulate(Function function)
{
    Table table{};
    for (Board index = 0; index < table.size(); ++index)
        table[index] = function(index);
    return table;
}

/// From a row's cells to which of its three triads are occupied.
constexpr Table triadsOfRow = tabulate([](Board row) {
    return Board{(row & 07) != 0} | Board{(row & 070) != 0} << 1 | Board{(row & 0700) != 0} << 2;
});

/// From a band's occupied triads to the cells of those that some full placement uses.
constexpr Table usableCells = tabulate([](Board triads) {
    Board cells = 0;
    for (int top = 0; top < 3; ++top) {
        for (int middle = 0; middle < 3; ++middle) {
            if (middle == top)
                continue;
            const int bottom = 3 - top - middle;
            const Board placement = 1U << top | 8U << middle | 64U << bottom;
            if ((triads & placement) == placement)
                cells |= 7U << (3 * top) | 7U << (9 + 3 * middle) | 7U << (18 + 3 * bottom);
        }
    }
    return cells;
});

/// From a band's occupied columns to the cells left to the other bands: a box that is down to one
/// column claims it.
constexpr Table unclaimedCells = tabulate([](Board columns) {
    Board claimed = 0;
    for (const Board box : {07U, 070U, 0700U}) {
        if (std::has_single_bit(columns & box))
            claimed |= columns & box;
    }
    return wholeBand & ~(claimed * oneColumn);
});

constexpr Table loneCell = tabulate([](Board row) { return std::has_single_bit(row) ? row : 0; });

constexpr Board lowestBit(Board board)
{
    return board & (~board + 1);
}

struct Position
{
    /// Indexed by band * 9 + digit.
    std::array<Board, boardCount> boards{};
    /// Each board as it was when last settled.
    std::array<Board, boardCount> settled{};
    std::array<Board, bandCount> open{wholeBand, wholeBand, wholeBand};
    /// Per band, the open cells with exactly two digits left.
    std::array<Board, bandCount> pairs{};

    /// Clears the rest of the row; settling does everything else that follows.
    void place(int board, Board cell)
    {
        const Board row = oneRow << (std::countr_zero(cell) / 9 * 9);
        boards[board] &= ~row | cell;
    }

    /// False if the digit no longer fits the band.
    bool settle(int band, int digit)
    {
        const int index = band * 9 + digit;
        Board board = boards[index];
        board &= usableCells[triadsOfRow[board & oneRow] | triadsOfRow[board >> 9 & oneRow] << 3
                             | triadsOfRow[board >> 18] << 6];
        if (board == 0)
            return false;

        const Board unclaimed = unclaimedCells[(board | board >> 9 | board >> 18) & oneRow];
        boards[(index + 9) % boardCount] &= unclaimed;
        boards[(index + 18) % boardCount] &= unclaimed;

        const Board solved =
            loneCell[board & oneRow] | loneCell[board >> 9 & oneRow] << 9 | loneCell[board >> 18] << 18;
        open[band] &= ~solved;
        for (int other = 0; other < Digit::count; ++other)
            boards[band * 9 + other] &= ~solved;
        boards[index] = settled[index] = board;
        return true;
    }

    bool settleAll()
    {
        for (bool changed = true; changed;) {
            changed = false;
            for (int band = 0; band < bandCount; ++band) {
                for (int digit = 0; digit < Digit::count; ++digit) {
                    if (boards[band * 9 + digit] == settled[band * 9 + digit])
                        continue;
                    if (!settle(band, digit))
                        return false;
                    changed = true;
                }
            }
        }
        return true;
    }

    /// Places the cells that are down to one digit. Nothing if some cell has none.
    std::optional<bool> placeNakedSingles(int band)
    {
        Board once = 0;
        Board twice = 0;
        Board thrice = 0;
        for (int index = band * 9; index < band * 9 + 9; ++index) {
            thrice |= twice & boards[index];
            twice |= once & boards[index];
            once |= boards[index];
        }
        if (once != wholeBand)
            return std::nullopt;
        pairs[band] = twice & ~thrice;
        const Board singles = open[band] & ~twice;
        for (int index = band * 9; singles != 0 && index < band * 9 + 9; ++index) {
            for (Board cells = singles & boards[index]; cells != 0; cells &= cells - 1)
                place(index, lowestBit(cells));
        }
        return singles != 0;
    }

    /// Draws every consequence short of guessing. False on a contradiction.
    bool propagate()
    {
        for (bool placed = true; placed;) {
            if (!settleAll())
                return false;
            placed = false;
            for (int band = 0; band < bandCount; ++band) {
                const std::optional<bool> found = placeNakedSingles(band);
                if (!found)
                    return false;
                placed |= *found;
            }
        }
        return true;
    }

    bool isSolved() const { return (open[0] | open[1] | open[2]) == 0; }

    Grid toGrid() const
    {
        Grid grid;
        for (int index = 0; index < boardCount; ++index) {
            for (Board cells = boards[index]; cells != 0; cells &= cells - 1)
                grid.set(Cell::fromIndex(index / 9 * bandSize + std::countr_zero(cells)),
                         Digit::fromIndex(index % 9));
        }
        return grid;
    }
};

struct Guess
{
    int band = 0;
    Board cell = 0;
};

/// An open cell with as few digits as possible, so that a dead end shows early.
Guess chooseGuess(const Position &position)
{
    for (int band = 0; band < bandCount; ++band) {
        if (position.pairs[band] != 0)
            return {band, lowestBit(position.pairs[band])};
    }
    Guess best;
    int fewest = Digit::count + 1;
    for (int band = 0; band < bandCount; ++band) {
        for (Board cells = position.open[band]; cells != 0 && fewest > 3; cells &= cells - 1) {
            int digits = 0;
            for (int digit = 0; digit < Digit::count; ++digit)
                digits += (position.boards[band * 9 + digit] & lowestBit(cells)) != 0 ? 1 : 0;
            if (digits < fewest) {
                fewest = digits;
                best = {band, lowestBit(cells)};
            }
        }
    }
    return best;
}

/// Gives up when `guessesLeft` falls below 0.
void search(Position &position, int limit, Solutions &solutions, int &guessesLeft)
{
    if (!position.propagate())
        return;
    if (position.isSolved()) {
        if (solutions.count++ == 0)
            solutions.first = position.toGrid();
        guessesLeft = mostGuesses;
        return;
    }
    const Guess guess = chooseGuess(position);
    for (int index = guess.band * 9; index < guess.band * 9 + 9 && solutions.count < limit; ++index) {
        if ((position.boards[index] & guess.cell) == 0)
            continue;
        if (--guessesLeft < 0)
            return;
        Position next = position;
        next.place(index, guess.cell);
        search(next, limit, solutions, guessesLeft);
    }
}

} // namespace

Solutions solve(const Grid &clues, int limit)
{
    Position position;
    position.boards.fill(wholeBand);
    position.settled.fill(~Board{0});
    for (int index = 0; index < Cell::count; ++index) {
        if (const std::optional<Digit> digit = clues.at(Cell::fromIndex(index)))
            position.place(index / bandSize * 9 + digit->index(), 1U << (index % bandSize));
    }
    Solutions solutions;
    int guessesLeft = mostGuesses;
    search(position, limit, solutions, guessesLeft);
    return guessesLeft < 0 ? solveSparse(clues, limit) : solutions;
}

std::optional<Grid> uniqueSolution(const Grid &clues)
{
    const Solutions solutions = solve(clues);
    return solutions.count == 1 ? std::optional(solutions.first) : std::nullopt;
}

} // namespace sudoduel
