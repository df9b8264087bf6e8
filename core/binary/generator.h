#pragma once

#include "core/binary/puzzle.h"
#include "core/sudoku/technique.h"

#include <functional>
#include <stop_token>

namespace sudoduel {

struct BinaryRequest
{
    /// Not Sudoku.
    PuzzleKind kind = PuzzleKind::Binairo;
    /// Within sidesOf() the kind.
    int side = 10;
    /// Easy, Medium or Hard.
    Grade grade = Grade::Easy;
};

/// A puzzle with one solution and exactly that grade. The same seed gives the same puzzle on every
/// platform. Nothing if it was stopped, or if its bounded search failed, which no seed is known to make it.
/// `onProgress` is given estimates from 0 to 1 that never fall.
std::optional<BinaryPuzzle> generatePuzzle(const BinaryRequest &request, std::uint64_t seed,
                                           const std::stop_token &stop = {},
                                           const std::function<void(double)> &onProgress = {});

} // namespace sudoduel
