#pragma once

#include "core/binary/puzzle.h"

#include <string>

namespace sudoduel::test {

/// Rows of 0, 1 and dots.
inline BitGrid bitsOf(const std::vector<std::string> &rows)
{
    BitGrid cells;
    for (const Spot spot : spotsWithin(static_cast<int>(rows.size()))) {
        if (const char cell = rows[spot.row()][spot.column()]; cell != '.')
            cells[spot] = cell == '1' ? Bit::One : Bit::Zero;
    }
    return cells;
}

inline Binairo binairoOf(const std::vector<std::string> &rows)
{
    return {static_cast<int>(rows.size()), bitsOf(rows)};
}

inline Binairo smallBinairo()
{
    return binairoOf({".0..0.", "0..0..", "1..0.1", ".1..0.", "..0...", "1....."});
}

inline Aquarium smallAquarium()
{
    const std::array<std::string, 6> rows{"aaaaab", "aabbbb", "caddee", "cffdde", "cfgdde", "cgghhh"};
    Aquarium puzzle{6, {}, {{{1, 4, 1, 5, 4, 4}, {4, 2, 2, 4, 4, 3}}}};
    for (const Spot spot : spotsWithin(6))
        puzzle.tanks[spot] = static_cast<std::uint8_t>(rows[spot.row()][spot.column()] - 'a');
    return puzzle;
}

} // namespace sudoduel::test
