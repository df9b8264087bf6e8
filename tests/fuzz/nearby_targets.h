#pragma once

#include "tests/fuzz/targets.h"

namespace sudoduel::test {

/// The readers of presence and of challenges.
std::vector<FuzzTarget> nearbyFuzzTargets();

} // namespace sudoduel::test
