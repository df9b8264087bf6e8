#pragma once

#include "core/practice/puzzle.h"

#include <functional>
#include <stop_token>

namespace sudoduel {

/// What a player can ask for.
struct PuzzleChoice
{
    PuzzleKind kind = PuzzleKind::Sudoku;
    int side = 10;
    Grade grade = Grade::Easy;

    /// With the nearest size and grade that the kind has.
    PuzzleChoice fitted() const;
    bool operator==(const PuzzleChoice &) const = default;
};

/// `choice` must be fitted. Nothing if it was stopped. `onProgress` may be given estimates from 0 to 1.
std::optional<Puzzle> newPuzzle(const PuzzleChoice &choice, std::uint64_t seed, const std::stop_token &stop,
                                const std::function<void(double)> &onProgress);

} // namespace sudoduel
