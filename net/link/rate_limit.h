#pragma once

#include "net/wire/limits.h"

#include <algorithm>
#include <cstdint>

namespace sudoduel {

/// A token bucket that starts full.
class RateLimit
{
public:
    RateLimit(int perSecond, int burst)
        : m_perSecond(perSecond)
        , m_capacity(std::int64_t{burst} * 1000)
    {}
    explicit RateLimit(limits::Rate rate)
        : m_perSecond(1)
        , m_unit(rate.interval.count())
        , m_capacity(rate.burst * m_unit)
    {}

    /// Counts `amount` at `now`, and says whether it is within the limit.
    bool admits(Millis now, std::int64_t amount = 1)
    {
        m_used = std::max<std::int64_t>(0, m_used - (now - m_last).count() * m_perSecond);
        m_last = now;
        if (m_used + amount * m_unit > m_capacity)
            return false;
        m_used += amount * m_unit;
        return true;
    }

private:
    std::int64_t m_perSecond;
    /// What one costs, so that a millisecond refills a whole number.
    std::int64_t m_unit = 1000;
    std::int64_t m_capacity;
    std::int64_t m_used = 0;
    Millis m_last{};
};

} // namespace sudoduel
