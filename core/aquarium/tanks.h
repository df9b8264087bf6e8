#pragma once

#include "core/puzzle/random.h"
#include "core/puzzle/spot.h"

namespace sudoduel {

/// Divides a square into at most `count` tanks, each in one piece of two cells or more, and numbered in order
/// of first appearance.
PerSpot<std::uint8_t> randomTanks(int side, int count, Random &random);

} // namespace sudoduel
