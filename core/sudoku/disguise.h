#pragma once

#include "core/puzzle/grid.h"
#include "core/puzzle/random.h"

namespace sudoduel {

/// The same puzzle with every digit renamed, and its rows and columns in another order: exactly as hard,
/// and useless to copy from. Peers check each other's, so its results are part of the protocol.
Grid disguised(const Grid &clues, Random &random);

} // namespace sudoduel
