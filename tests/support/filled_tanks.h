#pragma once

#include "core/binary/puzzle.h"
#include "core/puzzle/random.h"

namespace sudoduel::test {

struct Filled
{
    Aquarium puzzle;
    BitGrid water;
};

/// With each tank at a random level.
inline Filled filled(int side, const PerSpot<std::uint8_t> &tanks, Random &random)
{
    Filled result{{side, tanks}, {}};
    std::array<int, Spot::count> surfaces{};
    surfaces.fill(-1);
    for (const Spot spot : spotsWithin(side)) {
        int &surface = surfaces[tanks[spot]];
        if (surface < 0)
            surface = spot.row() + random.below(2);
        const bool isWet = spot.row() >= surface;
        result.water[spot] = isWet ? Bit::One : Bit::Zero;
        if (isWet) {
            ++result.puzzle.totals[0][spot.row()];
            ++result.puzzle.totals[1][spot.column()];
        }
    }
    return result;
}

/// Tanks of two cells, laid like bricks.
inline PerSpot<std::uint8_t> bricks()
{
    PerSpot<std::uint8_t> tanks;
    for (const Spot spot : spotsWithin(15))
        tanks[spot] = static_cast<std::uint8_t>(8 * spot.row() + (spot.column() + spot.row() % 2) / 2);
    return tanks;
}

} // namespace sudoduel::test
