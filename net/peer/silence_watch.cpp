#include "net/peer/silence_watch.h"

#include "net/wire/limits.h"

#include <utility>

namespace sudoduel {

SilenceWatch::SilenceWatch(Clock &clock, std::function<void(Change)> onChange)
    : m_clock(clock)
    , m_onChange(std::move(onChange))
    , m_timer(clock.makeTimer([this] { expire(); }))
{}

void SilenceWatch::heard()
{
    m_timer->startAt(m_clock.now() + limits::unstableAfter);
    if (std::exchange(m_unstable, false))
        m_onChange(Change::Recovered);
}

void SilenceWatch::expire()
{
    const Change change = std::exchange(m_unstable, true) ? Change::Gone : Change::Unstable;
    if (change == Change::Unstable)
        m_timer->startAt(m_clock.now() + limits::goneAfter - limits::unstableAfter);
    // A copy, because the call may destroy the original.
    const std::function<void(Change)> notify = m_onChange;
    notify(change);
}

} // namespace sudoduel
