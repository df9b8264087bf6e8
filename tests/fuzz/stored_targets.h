#pragma once

#include "tests/fuzz/targets.h"

namespace sudoduel::test {

/// The readers that take a file of the data folder, or a password file, from the disk.
std::vector<FuzzTarget> storedFuzzTargets();

} // namespace sudoduel::test
