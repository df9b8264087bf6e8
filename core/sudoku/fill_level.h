#pragma once

#include "core/puzzle/grid.h"

#include <cstdint>

namespace sudoduel {

/// About how many of a hundred cells are given.
enum class FillLevel : std::uint8_t { Forty, TwentyFive, Ten };

inline constexpr std::array allFillLevels{FillLevel::Forty, FillLevel::TwentyFive, FillLevel::Ten};

int percentOf(FillLevel level);

/// 32 clues and one solution; 20 to 22 and one solution; or 8 and many.
Grid puzzleAt(FillLevel level, std::uint64_t seed);

/// The level whose puzzles have as many clues, if one has.
std::optional<FillLevel> fillLevelOf(const Grid &clues);

} // namespace sudoduel
