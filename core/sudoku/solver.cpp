#include "core/sudoku/solver.h"

#include "core/sudoku/bands.h"
#include "core/sudoku/completion.h"

#include <bit>
#include <cassert>
#include <limits>

namespace sudoduel {
namespace {

using namespace bands;

/// So many without a solution suggest that the guesses are in the wrong part of a sparse grid.
constexpr int mostGuesses = 10'000;

/// The open cells with the fewest digits, where a dead end shows earliest.
Board tightestCells(const Layers &layers)
{
    Board once{};
    Board twice{};
    Board thrice{};
    Board more{};
    for (const Board cells : layers.possible) {
        more |= thrice & cells;
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
    }
    if (const Board pairs = layers.open & ~thrice; !isEmpty(pairs))
        return pairs;
    const Board triples = layers.open & ~more;
    return isEmpty(triples) ? layers.open : triples;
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
Board chooseCell(const Layers &layers)
{
    constexpr std::array<Board, bandCount> firstCells{Board{1}, Board{0, 1}, Board{0, 0, 1}};
    const Board tightest = tightestCells(layers);
    Board best{};
    std::uint32_t mostSeen = 0;
    for (int band = 0; band < bandCount; ++band) {
        for (std::uint32_t rest = tightest[band]; rest != 0; rest &= rest - 1) {
            const Board cell = firstCells[band] << std::countr_zero(rest);
            const Board counts = countPerBand(unitsAround(cell) & layers.open);
            if (const std::uint32_t seen = counts[0] + counts[1] + counts[2]; seen > mostSeen) {
                mostSeen = seen;
                best = cell;
            }
        }
    }
    return best;
}

/// Gives up when `guessesLeft` falls below 0.
void search(Layers &layers, int limit, Solutions &solutions, int &guessesLeft)
{
    if (!propagate(layers))
        return;
    if (isEmpty(layers.open)) {
        if (solutions.count++ == 0)
            solutions.first = layers.toGrid();
        guessesLeft = mostGuesses;
        return;
    }
    const Board cell = chooseCell(layers);
    for (int digit = 0; digit < Digit::count && solutions.count < limit; ++digit) {
        if (isEmpty(layers.possible[digit] & cell))
            continue;
        if (--guessesLeft < 0)
            return;
        Layers next = layers;
        for (Board &cells : next.possible)
            cells &= ~cell;
        next.possible[digit] = (next.possible[digit] & ~unitsAround(cell)) | cell;
        search(next, limit, solutions, guessesLeft);
    }
}

} // namespace

Solutions solve(const Grid &clues, int limit)
{
    Layers layers(clues);
    Solutions solutions;
    int guessesLeft = mostGuesses;
    search(layers, limit, solutions, guessesLeft);
    return guessesLeft < 0 ? solveSparse(clues, limit) : solutions;
}

bool staysUniqueWithout(const Grid &clues, CellSet cells)
{
    assert(cells.isSubsetOf(clues.filledCells()));
    // Each cell in turn is the last that differs, so that no part of the search is done twice.
    Grid fewer = clues;
    for (const Cell cell : cells) {
        fewer.clear(cell);
        Layers layers(fewer);
        layers.possible[clues.at(cell)->index()][cell.index() / bandSize] &= ~(1U << cell.index() % bandSize);
        Solutions others;
        int guessesLeft = std::numeric_limits<int>::max();
        search(layers, 1, others, guessesLeft);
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
