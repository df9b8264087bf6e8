#include "net/room/silence_watch.h"

#include "net/wire/limits.h"

#include <algorithm>
#include <utility>

namespace sudoduel {
namespace {

/// The two sides start counting at different moments.
constexpr Millis longSilence = limits::goneAfter - 2 * limits::unstableAfter;

} // namespace

SilenceWatch::SilenceWatch(Clock &clock, std::function<void(Change)> onChange)
    : m_clock(clock)
    , m_onChange(std::move(onChange))
    , m_timer(clock.makeTimer([this] { expire(); }))
{}

void SilenceWatch::heard()
{
    if (m_lastHeard != 0ms && m_clock.now() - m_lastHeard >= longSilence)
        m_longSilence = {m_lastHeard, m_clock.now()};
    m_lastHeard = m_clock.now();
    m_timer->startAt(m_lastHeard + limits::unstableAfter);
    if (std::exchange(m_givesUpAt, std::nullopt))
        m_onChange(Change::Recovered);
}

std::optional<Millis> SilenceWatch::goneSince() const
{
    if (m_clock.now() - m_lastHeard >= longSilence)
        return m_lastHeard;
    if (m_longSilence && m_clock.now() - m_longSilence->second <= 2 * limits::unstableAfter)
        return m_longSilence->first;
    return std::nullopt;
}

bool SilenceWatch::hasOutlastedGrace() const
{
    const std::optional<Millis> since = goneSince();
    const Millis until = since == m_lastHeard || !m_longSilence ? m_clock.now() : m_longSilence->second;
    return since && until - *since >= limits::goneAfter - limits::pingInterval;
}

void SilenceWatch::lose()
{
    if (m_givesUpAt)
        return;
    // A program that was itself asleep or dead has yet to try, and may at least learn the verdict.
    m_givesUpAt = std::max(m_lastHeard + limits::goneAfter, m_clock.now() + limits::lastChance);
    m_timer->startAt(*m_givesUpAt);
    m_onChange(Change::Unstable);
}

void SilenceWatch::resumeFrom(Millis lastHeard)
{
    m_lastHeard = lastHeard;
    lose();
}

void SilenceWatch::restart()
{
    m_givesUpAt.reset();
    m_longSilence.reset();
    resumeFrom(m_clock.now());
}

void SilenceWatch::expire()
{
    if (!m_givesUpAt)
        return lose();
    // A copy, because the call may destroy the original.
    const std::function<void(Change)> notify = m_onChange;
    notify(Change::Gone);
}

} // namespace sudoduel
