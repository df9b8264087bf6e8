#pragma once

#include "core/puzzle/bit_count.h"

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace sudoduel {

/// A set of values that have an `index()` below the width of `Bits`. Iterates in rising order.
template <typename Value, typename Bits>
class SmallSet
{
public:
    class Iterator
    {
    public:
        constexpr explicit Iterator(Bits rest)
            : m_rest(rest)
        {}
        constexpr Value operator*() const { return Value::fromIndex(std::countr_zero(m_rest)); }
        constexpr Iterator &operator++()
        {
            m_rest &= static_cast<Bits>(m_rest - 1);
            return *this;
        }
        constexpr bool operator==(const Iterator &) const = default;

    private:
        Bits m_rest;
    };

    constexpr SmallSet() = default;
    constexpr SmallSet(std::initializer_list<Value> values)
    {
        for (const Value value : values)
            insert(value);
    }

    static constexpr SmallSet all() { return fromBits(~0U); }

    /// Bits that stand for no value are dropped.
    static constexpr SmallSet fromBits(unsigned bits)
    {
        SmallSet set;
        set.m_bits = static_cast<Bits>(bits & ((1U << Value::count) - 1));
        return set;
    }

    constexpr Bits bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int size() const { return Value::count <= 9 ? nineBitCounts[m_bits] : bitCount(m_bits); }
    constexpr bool contains(Value value) const { return (m_bits & bit(value)) != 0; }
    constexpr Value first() const { return *begin(); }

    constexpr void insert(Value value) { m_bits |= bit(value); }
    constexpr void erase(Value value) { m_bits &= static_cast<Bits>(~bit(value)); }
    constexpr void toggle(Value value) { m_bits ^= bit(value); }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    constexpr Iterator end() const { return Iterator(0); }

    constexpr SmallSet operator|(SmallSet other) const { return fromBits(m_bits | other.m_bits); }
    constexpr SmallSet operator&(SmallSet other) const { return fromBits(m_bits & other.m_bits); }
    constexpr SmallSet operator-(SmallSet other) const { return fromBits(m_bits & ~other.m_bits); }
    constexpr SmallSet &operator|=(SmallSet other) { return *this = *this | other; }
    constexpr bool operator==(const SmallSet &) const = default;

private:
    static constexpr Bits bit(Value value) { return static_cast<Bits>(1U << value.index()); }

    Bits m_bits = 0;
};

} // namespace sudoduel
