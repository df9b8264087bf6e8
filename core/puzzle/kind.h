#pragma once

#include "core/vocabulary.h"

#include <array>
#include <cstdint>

namespace sudoduel {

enum class PuzzleKind : std::uint8_t { Sudoku, Binairo, Aquarium };
inline constexpr std::array allPuzzleKinds{PuzzleKind::Sudoku, PuzzleKind::Binairo, PuzzleKind::Aquarium};
/// The names used in files and on the command line.
inline constexpr std::array<std::string_view, 3> puzzleKindIds{"sudoku", "binairo", "aquarium"};

constexpr std::optional<PuzzleKind> puzzleKindFromId(std::string_view id)
{
    return enumFromId<PuzzleKind>(puzzleKindIds, id);
}

/// The lengths that a puzzle's side may have.
struct SideRange
{
    int smallest = 0;
    int largest = 0;
    int step = 1;

    constexpr bool contains(int side) const
    {
        return side >= smallest && side <= largest && (side - smallest) % step == 0;
    }
};

constexpr SideRange sidesOf(PuzzleKind kind)
{
    return std::array<SideRange, 3>{{{9, 9}, {6, 14, 2}, {6, 15}}}[indexOf(kind)];
}

} // namespace sudoduel
