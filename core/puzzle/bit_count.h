#pragma once

#include <array>
#include <bit>
#include <cstdint>

// Plain x86-64 has no instruction that counts bits, so `std::popcount` is a library call there.

namespace sudoduel {

/// Adds up neighbouring fields of ever more bits. Compilers turn this into one instruction where there is
/// one.
constexpr int bitCount(std::uint64_t bits)
{
    bits -= (bits >> 1) & 0x5555'5555'5555'5555;
    bits = (bits & 0x3333'3333'3333'3333) + ((bits >> 2) & 0x3333'3333'3333'3333);
    bits = (bits + (bits >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
    return static_cast<int>((bits * 0x0101'0101'0101'0101) >> 56);
}

/// The count of every pattern of nine bits, which is quicker to look up.
inline constexpr auto nineBitCounts = [] {
    std::array<std::uint8_t, 512> counts{};
    for (unsigned bits = 0; bits < counts.size(); ++bits)
        counts[bits] = static_cast<std::uint8_t>(std::popcount(bits));
    return counts;
}();

} // namespace sudoduel
