#pragma once

#include "core/puzzle/kind.h"
#include "core/puzzle/spot.h"

#include <variant>

// Binairo and Aquarium are the binary puzzles: each of their cells takes one of two values.

namespace sudoduel {

/// In an Aquarium, air and water.
enum class Bit : std::uint8_t { Zero, One };

constexpr Bit opposite(Bit bit)
{
    return bit == Bit::Zero ? Bit::One : Bit::Zero;
}

/// Blank where nothing is known, and outside the puzzle.
using BitGrid = PerSpot<std::optional<Bit>>;

struct Line
{
    enum class Kind : std::uint8_t { Row, Column };

    Kind kind = Kind::Row;
    int number = 0;

    constexpr Spot spot(int position) const
    {
        return kind == Kind::Row ? Spot(number, position) : Spot(position, number);
    }
    bool operator==(const Line &) const = default;
};

/// The rows, and then the columns.
std::vector<Line> linesWithin(int side);

/// Half of every line is 0, and no three in a row are alike.
struct Binairo
{
    int side = 0;
    BitGrid clues;
    /// No two rows, and no two columns, are the same.
    bool distinct = true;

    bool operator==(const Binairo &) const = default;
};

/// Water in a tank is level across the whole tank, and fills it from the bottom.
struct Aquarium
{
    int side = 0;
    /// Numbered from 0 in order of first appearance. Each tank is one piece.
    PerSpot<std::uint8_t> tanks;
    /// The water in each row, and then in each column.
    std::array<std::array<std::uint8_t, Spot::largestSide>, 2> totals{};

    int totalOf(Line line) const { return totals[indexOf(line.kind)][line.number]; }
    bool operator==(const Aquarium &) const = default;
};

/// Its side is within sidesOf() its kind. It need not have a solution.
using BinaryPuzzle = std::variant<Binairo, Aquarium>;

inline PuzzleKind kindOf(const BinaryPuzzle &puzzle)
{
    return std::holds_alternative<Binairo>(puzzle) ? PuzzleKind::Binairo : PuzzleKind::Aquarium;
}

inline int sideOf(const BinaryPuzzle &puzzle)
{
    return std::visit([](const auto &each) { return each.side; }, puzzle);
}

/// An Aquarium has none.
inline BitGrid cluesOf(const BinaryPuzzle &puzzle)
{
    const auto *binairo = std::get_if<Binairo>(&puzzle);
    return binairo ? binairo->clues : BitGrid();
}

} // namespace sudoduel
