#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace sudoduel {

/// SplitMix64. The standard library's distributions differ between compilers; these draws do not.
/// Replays depend on next() and below(), so their results must never change.
class Random
{
public:
    constexpr explicit Random(std::uint64_t seed)
        : m_state(seed)
    {}

    constexpr std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// One draw, from 0 up to but not including `bound`, which must be positive.
    constexpr int below(int bound)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
    }

    /// One draw, from `low` to `high` inclusive.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    constexpr bool chance(int percent) { return below(100) < percent; }

    /// One element of a range that is not empty.
    template <typename Range>
    constexpr auto pick(const Range &range)
    {
        auto position = std::begin(range);
        for (int skip = below(static_cast<int>(std::size(range))); skip > 0; --skip)
            ++position;
        return *position;
    }

    template <typename Range>
    constexpr void shuffle(Range &range)
    {
        for (int last = static_cast<int>(std::size(range)) - 1; last > 0; --last)
            std::swap(range[last], range[below(last + 1)]);
    }

    /// Tells two generators apart, for state hashes.
    constexpr std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace sudoduel
