#include "net/nearby/announcer.h"

#include "net/nearby/nearby_limits.h"

namespace sudoduel {
namespace {

/// How soon a cable that was plugged in is noticed.
constexpr Millis surveyInterval = limits::announceInterval;

} // namespace

Millis Announcer::Listeners::due() const
{
    if (areWaiting)
        return lastTold + limits::shortestAnnounceInterval;
    const bool isLonely = lastTold - lastSeen > limits::presenceExpiry;
    return lastTold + (isLonely ? limits::lonelyAnnounceInterval : limits::announceInterval);
}

Announcer::Announcer(Clock &clock, Lan &lan, const Identity &identity)
    : m_clock(clock)
    , m_lan(lan)
    , m_identity(identity)
    , m_began(clock.now())
    , m_stamp{randomBytes<RunId>()}
    , m_nextSurvey(clock.now())
    , m_timer(clock.makeTimer([this] { tell(); }))
{
    schedule();
}

Announcer::~Announcer()
{
    sayGoodbye();
}

void Announcer::setPresence(const std::optional<Presence> &presence)
{
    if (presence == m_presence)
        return;
    if (!presence)
        sayGoodbye();
    m_presence = presence;
    for (auto &[ours, listeners] : m_networks)
        listeners.areWaiting = true;
    schedule();
}

void Announcer::keepUp(Endpoint ours)
{
    if (const auto network = m_networks.find(ours); network != m_networks.end()) {
        network->second.lastSeen = m_clock.now();
        schedule();
    }
}

void Announcer::hurry(Endpoint ours)
{
    if (const auto network = m_networks.find(ours); network != m_networks.end() && m_presence)
        network->second.areWaiting = true;
    keepUp(ours);
}

void Announcer::answer(const Probe &probe, const Path &path)
{
    if (m_presence)
        m_lan.send(Announcement{m_identity.key(), nextStamp(), m_presence, probe.nonce}.toDatagram(m_identity,
                                                                                                   path.ours),
                   path);
}

Stamp Announcer::nextStamp()
{
    m_stamp.milliseconds =
        std::max<std::int64_t>(m_stamp.milliseconds + 1, (m_clock.now() - m_began).count());
    return m_stamp;
}

bool Announcer::isRecent(const Stamp &stamp) const
{
    return stamp.run == m_stamp.run && stamp.milliseconds <= m_stamp.milliseconds
           && m_clock.now() - m_began - Millis(stamp.milliseconds) <= limits::letterLife;
}

void Announcer::tell()
{
    const Millis now = m_clock.now();
    const std::vector<Endpoint> endpoints = m_lan.endpoints();
    m_nextSurvey = now + surveyInterval;
    std::erase_if(m_networks,
                  [&](const auto &network) { return std::ranges::count(endpoints, network.first) == 0; });
    for (const Endpoint ours : endpoints) {
        const auto [network, isNew] = m_networks.try_emplace(ours, Listeners{now, now});
        Listeners &listeners = network->second;
        if (!isNew && listeners.due() > now)
            continue;
        if (m_presence)
            broadcast(ours, m_presence);
        else
            m_lan.broadcast(Call{isNew}.toDatagram(), ours);
        listeners.lastTold = now;
        listeners.areWaiting = false;
    }
    schedule();
}

void Announcer::schedule()
{
    Millis next = m_nextSurvey;
    for (const auto &[ours, listeners] : m_networks)
        next = std::min(next, listeners.due());
    m_timer->startAt(next);
}

void Announcer::broadcast(Endpoint ours, const std::optional<Presence> &presence)
{
    m_lan.broadcast(Announcement{m_identity.key(), nextStamp(), presence, {}}.toDatagram(m_identity, ours),
                    ours);
}

void Announcer::sayGoodbye()
{
    if (!m_presence)
        return;
    for (const auto &[ours, listeners] : m_networks)
        broadcast(ours, std::nullopt);
}

} // namespace sudoduel
