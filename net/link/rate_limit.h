#pragma once

#include "core/vocabulary.h"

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

    /// Counts `amount` at `now`, and says whether it is within the limit.
    bool admits(Millis now, std::int64_t amount = 1)
    {
        m_used = std::max<std::int64_t>(0, m_used - (now - m_last).count() * m_perSecond);
        m_last = now;
        if (m_used + amount * 1000 > m_capacity)
            return false;
        m_used += amount * 1000;
        return true;
    }

private:
    std::int64_t m_perSecond;
    /// In thousandths, so that a millisecond refills a whole number.
    std::int64_t m_capacity;
    std::int64_t m_used = 0;
    Millis m_last{};
};

} // namespace sudoduel
