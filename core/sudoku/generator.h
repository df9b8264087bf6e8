#pragma once

#include "core/puzzle/grid.h"
#include "core/sudoku/technique.h"

#include <cstdint>
#include <optional>

namespace sudoduel {

struct ClueRange
{
    int fewest = 17;
    int most = 80;

    constexpr bool contains(int clues) const { return clues >= fewest && clues <= most; }
};

constexpr ClueRange duelClues{36, 46};

/// A puzzle with one solution, 36 to 46 clues and no complete unit, solvable by singles.
/// Peers check each other's duel puzzle against this, so its results are part of the protocol.
Grid duelPuzzle(std::uint64_t seed);

struct PuzzleRequest
{
    /// Any grade, if absent.
    std::optional<Grade> grade;
    /// What suits the grade, if absent.
    std::optional<ClueRange> clues;
};

/// A puzzle with one solution, and symmetric clues if 26 or more are allowed. The search is bounded:
/// a request that is impossible or very rare gives nothing. A grade alone always gives a puzzle.
std::optional<Grid> generatePuzzle(const PuzzleRequest &request, std::uint64_t seed);

} // namespace sudoduel
