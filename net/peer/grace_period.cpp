#include "net/peer/grace_period.h"

#include "net/wire/limits.h"

namespace sudoduel {

GracePeriod::GracePeriod(Clock &clock)
    : m_clock(clock)
    , m_timer(clock.makeTimer([this] { tick(); }))
{}

GracePeriod::~GracePeriod()
{
    setRunning(false);
    if (m_reconnector)
        m_reconnector->setLinkHandler(nullptr);
}

void GracePeriod::setReconnector(std::shared_ptr<Reconnector> reconnector, Reconnector::LinkHandler onLink)
{
    if (m_reconnector)
        m_reconnector->setLinkHandler(nullptr);
    m_reconnector = std::move(reconnector);
    m_reconnector->setLinkHandler(std::move(onLink));
}

void GracePeriod::setRunning(bool running)
{
    if (std::exchange(m_isRunning, running) == running)
        return;
    if (running) {
        m_timeOnline = 0ms;
        return m_timer->startAt(m_clock.now());
    }
    m_timer->stop();
    m_stoppedAt = m_clock.now();
    if (m_reconnector)
        m_reconnector->rest();
}

bool GracePeriod::isToBlame() const
{
    // A program that never noticed so long a silence was asleep.
    const bool sleptThroughIt = !m_isRunning && m_clock.now() - m_stoppedAt >= limits::goneAfter / 2;
    return sleptThroughIt || m_timeOnline < limits::goneAfter / 2;
}

void GracePeriod::tick()
{
    m_timer->startAt(m_clock.now() + limits::redialInterval);
    if (!m_reconnector || m_reconnector->isOnline())
        m_timeOnline += limits::redialInterval;
    if (m_reconnector)
        m_reconnector->attempt();
}

} // namespace sudoduel
