#include "net/peer/member_link.h"

#include "net/wire/limits.h"

namespace sudoduel {

MemberLink::MemberLink(Clock &clock, LinkPtr link)
    : m_clock(clock)
    , m_link(std::move(link))
    , m_silence(clock,
                [this](SilenceWatch::Change change) {
                    if (change == SilenceWatch::Change::Gone)
                        emit failed(Fault::Silent);
                    else
                        emit silenceChanged(change == SilenceWatch::Change::Unstable);
                })
    , m_greetingTimer(clock.makeTimer([this] { emit failed(Fault::TimedOut); }))
{
    m_greetingTimer->startAt(clock.now() + limits::greetingTime);
    connect(m_link.get(), &Link::received, this, &MemberLink::receive);
    connect(m_link.get(), &Link::closed, this,
            [this](Closure closure) { emit failed(closure.byOtherSide ? Fault::Closed : closure.fault); });
}

void MemberLink::send(const ToMember &message)
{
    m_link->send(encode(message));
}

void MemberLink::ping(const to_member::Ping &ping)
{
    if (std::ssize(m_unansweredPings) > 2 * limits::goneAfter / limits::pingInterval)
        m_unansweredPings.pop_front();
    m_unansweredPings.push_back(m_clock.now());
    send(ping);
}

void MemberLink::receive(const QByteArray &payload)
{
    const std::optional<ToHost> message = decodeToHost(payload);
    const bool awaitsGreeting = m_greetingTimer != nullptr;
    if (!message || std::holds_alternative<to_host::Hello>(*message) != awaitsGreeting)
        return emit failed(Fault::Malformed);
    m_greetingTimer.reset();
    m_silence.heard();
    if (std::holds_alternative<to_host::Pong>(*message))
        timePong();
    else
        emit received(*message);
}

void MemberLink::timePong()
{
    if (m_unansweredPings.empty())
        return;
    m_latestRoundTrip = m_clock.now() - m_unansweredPings.front();
    m_unansweredPings.pop_front();
    m_shortestRoundTrip = std::min(m_latestRoundTrip, m_shortestRoundTrip.value_or(m_latestRoundTrip));
}

} // namespace sudoduel
