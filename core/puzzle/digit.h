#pragma once

#include "core/puzzle/small_set.h"

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>

namespace sudoduel {

/// A Sudoku digit, 1 to 9.
class Digit
{
public:
    static constexpr int count = 9;

    constexpr Digit() = default;
    constexpr explicit Digit(int value)
        : m_value(static_cast<std::uint8_t>(value))
    {
        assert(value >= 1 && value <= count);
    }

    static constexpr Digit fromIndex(int index) { return Digit(index + 1); }

    /// For numbers that come from outside: nothing unless `value` is 1 to 9.
    static constexpr std::optional<Digit> checked(std::int64_t value)
    {
        return value >= 1 && value <= count ? std::optional(Digit(static_cast<int>(value))) : std::nullopt;
    }

    constexpr int value() const { return m_value; }
    constexpr int index() const { return m_value - 1; }

    constexpr auto operator<=>(const Digit &) const = default;

private:
    std::uint8_t m_value = 1;
};

using DigitSet = SmallSet<Digit, std::uint16_t>;

} // namespace sudoduel
