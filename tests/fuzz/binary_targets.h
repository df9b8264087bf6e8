#pragma once

#include "tests/fuzz/targets.h"

namespace sudoduel::test {

/// The readers of Binairos, Aquariums and Unruly ids.
std::vector<FuzzTarget> binaryFuzzTargets();

} // namespace sudoduel::test
