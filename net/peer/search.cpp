#include "net/peer/search.h"

#include "net/wire/limits.h"

namespace sudoduel {

Search::Search(Clock &clock)
    : m_clock(clock)
    , m_timer(clock.makeTimer([this] { tick(); }))
{}

Search::~Search()
{
    setRunning(false);
    if (m_wayBack)
        m_wayBack->setLinkHandler(nullptr);
}

void Search::setWayBack(std::shared_ptr<WayBack> wayBack, WayBack::LinkHandler onLink)
{
    m_wayBack = std::move(wayBack);
    m_wayBack->setLinkHandler(std::move(onLink));
}

void Search::setRunning(bool running)
{
    if (std::exchange(m_isRunning, running) == running)
        return;
    if (running) {
        m_timeOnline = 0ms;
        return m_timer->startAt(m_clock.now());
    }
    m_timer->stop();
    if (m_wayBack)
        m_wayBack->rest();
}

bool Search::isToBlame() const
{
    return m_timeOnline < limits::goneAfter / 2;
}

void Search::tick()
{
    m_timer->startAt(m_clock.now() + limits::redialInterval);
    if (!m_wayBack || m_wayBack->isOnline())
        m_timeOnline += limits::redialInterval;
    if (m_wayBack)
        m_wayBack->attempt();
}

} // namespace sudoduel
