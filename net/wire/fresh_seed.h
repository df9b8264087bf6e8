#pragma once

#include "net/wire/crypto.h"

#include <bit>

namespace sudoduel {

/// For a bot or a puzzle. It comes from the same source as keys do, so a test can make it repeat.
inline std::uint64_t freshSeed()
{
    return std::bit_cast<std::uint64_t>(randomBytes<Bytes<struct FreshSeedTag, 8>>().data);
}

} // namespace sudoduel
