#include "net/host/watcher_feed.h"

#include "net/host/backlog.h"
#include "net/host/referee.h"

namespace sudoduel {
namespace {

constexpr Millis releaseInterval = 250ms;

} // namespace

WatcherFeed::WatcherFeed(Clock &clock)
    : m_clock(clock)
    , m_timer(clock.makeTimer([this] { tick(); }))
{}

bool WatcherFeed::isFull() const
{
    return size() >= limits::watchers;
}

void WatcherFeed::admit(std::unique_ptr<MemberLink> link)
{
    if (turnsAway(*link))
        return;
    const auto watcher = m_watchers.insert(m_watchers.end(), {std::move(link)});
    connect(watcher->link.get(), &MemberLink::failed, this, [this, watcher](Fault fault) {
        watcher->link->close(fault);
        m_watchers.erase(watcher);
    });
    introduce(*watcher);
    tick();
}

void WatcherFeed::dismissAll()
{
    for (const Watcher &watcher : m_watchers)
        watcher.link->close(Fault::Kicked);
    m_watchers.clear();
}

void WatcherFeed::beginMatch(const Referee &referee)
{
    m_referee = &referee;
    m_watchers.remove_if([this](const Watcher &watcher) { return turnsAway(*watcher.link); });
    for (Watcher &watcher : m_watchers)
        introduce(watcher);
}

void WatcherFeed::endMatch()
{
    if (!m_referee)
        return;
    for (Watcher &watcher : m_watchers) {
        catchUp(watcher, Millis::max());
        watcher.link->send(to_member::Finished{});
    }
    m_referee = nullptr;
}

bool WatcherFeed::turnsAway(MemberLink &link) const
{
    if (!m_referee || link.features().covers(needsOf(m_referee->replay().setup)))
        return false;
    // They read the reason from their own side.
    link.close(Fault::OurVersionIsOlder);
    return true;
}

void WatcherFeed::introduce(Watcher &watcher) const
{
    watcher.commandsSent = 0;
    watcher.link->send(m_referee ? to_member::Showing{m_referee->replay().setup,
                                                      m_clock.now() + countdownTime - m_referee->origin()}
                                 : to_member::Showing{});
}

void WatcherFeed::catchUp(Watcher &watcher, Millis until) const
{
    const std::span unsent = std::span(m_referee->replay().commands).subspan(watcher.commandsSent);
    const std::span due =
        unsent.first(std::ranges::upper_bound(unsent, until, {}, &Command::at) - unsent.begin());
    sendBacklog(*watcher.link, due);
    watcher.commandsSent += due.size();
}

void WatcherFeed::tick()
{
    const bool pings = m_clock.now() >= m_pingedAt + limits::pingInterval;
    if (pings)
        m_pingedAt = m_clock.now();
    for (Watcher &watcher : m_watchers) {
        if (m_referee)
            catchUp(watcher, m_clock.now() - m_referee->origin() - limits::watchingDelay);
        if (pings)
            watcher.link->ping({});
    }
    if (!m_watchers.empty())
        m_timer->startAt(m_clock.now() + releaseInterval);
}

} // namespace sudoduel
