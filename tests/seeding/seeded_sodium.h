#pragma once

#include <cstdint>

namespace sudoduel::test {

/// Makes every key, token and secret of this process follow from the seed, until it is called again.
void seedSodium(std::uint64_t seed);

} // namespace sudoduel::test
