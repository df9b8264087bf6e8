#include "core/deduction/budget.h"

#include <algorithm>

namespace sudoduel {

Budget::Budget(Steps steps, std::stop_token stop, std::function<void(double)> onProgress)
    : m_total(steps)
    , m_stop(std::move(stop))
    , m_onProgress(std::move(onProgress))
{}

Budget Budget::part(Steps steps)
{
    Budget part(steps, m_stop);
    part.m_whole = this;
    return part;
}

bool Budget::spend(Steps steps)
{
    m_spent += std::min(steps, m_total - m_spent);
    if (m_whole)
        m_whole->spend(steps);
    if (m_onProgress && m_spent - m_reported > m_total / 100) {
        m_reported = m_spent;
        m_onProgress(static_cast<double>(m_spent) / static_cast<double>(m_total));
    }
    return !isSpent();
}

Budget::Steps Budget::left() const
{
    return std::min(m_total - m_spent, m_whole ? m_whole->left() : unlimited);
}

} // namespace sudoduel
