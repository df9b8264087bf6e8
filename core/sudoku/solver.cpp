#include "core/sudoku/solver.h"

#include "core/sudoku/bands.h"
#include "core/sudoku/completion.h"

#include <bit>
#include <limits>

namespace sudoduel {
namespace {

using namespace bands;

/// So many without a solution suggest that the guesses are in the wrong part of a sparse grid.
constexpr int mostGuesses = 10'000;

/// The open cells with the fewest digits, where a dead end shows earliest.
Board tightestCells(const Position &position)
{
    Board once{};
    Board twice{};
    Board thrice{};
    Board more{};
    for (const Board cells : position.possible) {
        more |= thrice & cells;
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
    }
    if (const Board pairs = position.open & ~thrice; !isEmpty(pairs))
        return pairs;
    const Board triples = position.open & ~more;
    return isEmpty(triples) ? position.open : triples;
}

/// In each lane, how many cells there are.
Board countPerBand(Board cells)
{
    cells -= cells >> 1 & 0x5555'5555;
    cells = (cells & 0x3333'3333) + (cells >> 2 & 0x3333'3333);
    cells = (cells + (cells >> 4)) & 0x0f0f'0f0f;
    cells += cells >> 8;
    return (cells + (cells >> 16)) & 0xff;
}

/// Of the tightest cells, the one that sees most open cells, since a guess there settles most.
Board chooseCell(const Position &position)
{
    constexpr std::array<Board, bandCount> firstCells{Board{1}, Board{0, 1}, Board{0, 0, 1}};
    const Board tightest = tightestCells(position);
    Board best{};
    std::uint32_t mostSeen = 0;
    for (int band = 0; band < bandCount; ++band) {
        for (std::uint32_t rest = tightest[band]; rest != 0; rest &= rest - 1) {
            const Board cell = firstCells[band] << std::countr_zero(rest);
            const Board counts = countPerBand(unitsAround(cell) & position.open);
            if (const std::uint32_t seen = counts[0] + counts[1] + counts[2]; seen > mostSeen) {
                mostSeen = seen;
                best = cell;
            }
        }
    }
    return best;
}

/// Gives up when `guessesLeft` falls below 0.
void search(Position &position, int limit, Solutions &solutions, int &guessesLeft)
{
    if (!propagate(position))
        return;
    if (isEmpty(position.open)) {
        if (solutions.count++ == 0)
            solutions.first = position.toGrid();
        guessesLeft = mostGuesses;
        return;
    }
    const Board cell = chooseCell(position);
    for (int digit = 0; digit < Digit::count && solutions.count < limit; ++digit) {
        if (isEmpty(position.possible[digit] & cell))
            continue;
        if (--guessesLeft < 0)
            return;
        Position next = position;
        for (Board &cells : next.possible)
            cells &= ~cell;
        next.possible[digit] = (next.possible[digit] & ~unitsAround(cell)) | cell;
        search(next, limit, solutions, guessesLeft);
    }
}

} // namespace

Solutions solve(const Grid &clues, int limit)
{
    Position position(clues);
    Solutions solutions;
    int guessesLeft = mostGuesses;
    search(position, limit, solutions, guessesLeft);
    return guessesLeft < 0 ? solveSparse(clues, limit) : solutions;
}

bool staysUniqueWithout(const Grid &clues, CellSet cells)
{
    // Each cell in turn is the last that differs, so that no part of the search is done twice.
    Grid fewer = clues;
    for (const Cell cell : cells) {
        fewer.clear(cell);
        Position position(fewer);
        position.possible[clues.at(cell)->index()][cell.index() / bandSize] &=
            ~(1U << cell.index() % bandSize);
        Solutions others;
        int guessesLeft = std::numeric_limits<int>::max();
        search(position, 1, others, guessesLeft);
        if (others.count > 0)
            return false;
    }
    return true;
}

std::optional<Grid> uniqueSolution(const Grid &clues)
{
    const Solutions solutions = solve(clues);
    return solutions.count == 1 ? std::optional(solutions.first) : std::nullopt;
}

} // namespace sudoduel
