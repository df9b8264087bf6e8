#pragma once

#include "core/puzzle/grid.h"

#include <array>
#include <cstdint>

// A band is three rows, and a triad is the three cells that a row shares with a box. Everything here works
// on all rows, columns or boxes at once, with no branches, in the vector registers that every x86-64 and
// 64-bit ARM processor has. The masks are in octal, where one figure is one triad.

namespace sudoduel::bands {

/// A set of cells: 27 bits in reading order for each band. The fourth lane stays empty.
using Board = std::uint32_t __attribute__((vector_size(16)));

constexpr int bandCount = 3;
constexpr int bandSize = 27;
constexpr std::uint32_t wholeBand = 0777'777'777;
constexpr std::uint32_t topRow = 0777;
constexpr std::uint32_t triadStarts = 0111'111'111;
constexpr Board wholeGrid{wholeBand, wholeBand, wholeBand, 0};
constexpr Board rowStarts{0001'001'001, 0001'001'001, 0001'001'001, 0};

inline bool isEmpty(Board cells)
{
    using Halves = std::uint64_t __attribute__((vector_size(16)));
    const auto halves = reinterpret_cast<Halves>(cells);
    return (halves[0] | halves[1]) == 0;
}

/// Gives each band what the one below it has, wrapping round.
inline Board fromNextBand(Board cells)
{
    return __builtin_shufflevector(cells, cells, 1, 2, 0, 3);
}

/// Likewise for the rows of a band.
inline Board fromNextRow(Board cells)
{
    return (cells >> 9 | cells << 18) & wholeBand;
}

/// Likewise for the boxes of a band.
inline Board fromNextBox(Board cells)
{
    return (cells >> 3 & 0077'077'077) | (cells << 6 & 0700'700'700);
}

/// Likewise for the columns of a box.
inline Board fromNextColumn(Board cells)
{
    return (cells >> 1 & 0333'333'333) | (cells << 2 & 0444'444'444);
}

/// The first cell of each row that has any of `cells`.
inline Board occupiedRows(Board cells)
{
    constexpr std::uint32_t firstEight = 0377'377'377;
    return (((cells & firstEight) + firstEight) | cells) >> 8 & rowStarts;
}

inline Board wholeRows(Board starts)
{
    return (starts << 9) - starts;
}

/// The first cell of each triad that has any of `cells`.
inline Board occupiedTriads(Board cells)
{
    return (cells | cells >> 1 | cells >> 2) & triadStarts;
}

inline Board wholeTriads(Board starts)
{
    return (starts << 3) - starts;
}

/// For each band, the top cell of each column that has any of `cells` there.
inline Board occupiedColumns(Board cells)
{
    return (cells | cells >> 9 | cells >> 18) & topRow;
}

inline Board wholeColumns(Board tops)
{
    return tops | tops << 9 | tops << 18;
}

/// The cells that have their row to themselves. Unreliable for a band with an empty row.
inline Board aloneInRow(Board cells)
{
    return cells & ~wholeRows(occupiedRows(cells & (cells - rowStarts)));
}

/// All rows, columns and boxes that have any of `cells`.
inline Board unitsAround(Board cells)
{
    const Board columns = occupiedColumns(cells);
    const Board below = fromNextBand(columns);
    return wholeRows(occupiedRows(cells))
           | wholeColumns(below | fromNextBand(below) | wholeTriads(occupiedTriads(columns)));
}

/// A grid in the course of being solved, as a layer for each digit.
struct Layers
{
    /// For each digit, where it is or can still go.
    std::array<Board, Digit::count> possible{};
    /// For each digit, where it is.
    std::array<Board, Digit::count> placed{};
    Board open = wholeGrid;

    explicit Layers(const Grid &clues);

    /// The cells in which more than one digit is possible.
    Board undecided() const
    {
        Board once{};
        Board twice{};
        for (const Board cells : possible) {
            twice |= once & cells;
            once |= cells;
        }
        return twice;
    }

    /// No cell may be open.
    Grid toGrid() const;
};

/// Draws every consequence of singles and locked candidates. False on a contradiction.
bool propagate(Layers &layers);

/// Whether naked and hidden singles fill the grid. The clues must have a solution.
bool singlesSuffice(const Grid &clues);

} // namespace sudoduel::bands
