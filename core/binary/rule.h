#pragma once

#include "core/binary/puzzle.h"

#include <string>

namespace sudoduel {

/// One named constraint of a binary puzzle. Each kind uses only the fields that it mentions.
struct BinaryRule
{
    enum class Kind : std::uint8_t {
        /// At least half of `line` is `value`.
        Half,
        /// The three cells of `line` from `position` are not all `value`.
        Run,
        /// `line` differs from the later parallel line whose number is `position`.
        Distinct,
        /// `line` has at least its total of water.
        Least,
        /// `line` has at most its total of water.
        Most,
        /// Water at `spot` means water in its tank's cells in that row, and below in that column.
        Water,
        /// Air at `spot` means air in its tank's cells in that row, and above in that column.
        Air,
    };

    Kind kind = Kind::Half;
    Line line;
    /// From 0.
    int position = 0;
    Bit value = Bit::Zero;
    Spot spot;

    /// Such as "run row 3 2 1", counting from 1.
    std::string name() const;
    /// Every cell that it speaks of, filled or not.
    SpotSet spotsIn(const BinaryPuzzle &puzzle) const;

    bool operator==(const BinaryRule &) const = default;
};

} // namespace sudoduel
