#include "net/host/member_link.h"

#include "net/wire/limits.h"

namespace sudoduel {

MemberLink::MemberLink(Clock &clock)
    : m_clock(clock)
    , m_silence(clock, [this](SilenceWatch::Change change) {
        if (change == SilenceWatch::Change::Recovered && m_silence.goneSince())
            m_nearlyGoneAt = m_clock.now();
        if (change == SilenceWatch::Change::Gone)
            emit failed(Fault::Silent);
        else
            emit silenceChanged(change == SilenceWatch::Change::Unstable);
    })
{}

MemberLink::MemberLink(Clock &clock, LinkPtr link)
    : MemberLink(clock)
{
    m_greetingTimer = clock.makeTimer([this] { emit failed(Fault::TimedOut); });
    m_greetingTimer->startAt(clock.now() + limits::greetingTime);
    use(std::move(link));
}

MemberLink::MemberLink(Clock &clock, Millis lastHeard)
    : MemberLink(clock)
{
    m_isPatient = true;
    m_silence.resumeFrom(lastHeard);
}

void MemberLink::use(LinkPtr link)
{
    m_link = std::move(link);
    connect(m_link.get(), &Link::received, this, &MemberLink::receive);
    connect(m_link.get(), &Link::closed, this, &MemberLink::handleClosure);
}

void MemberLink::send(const ToMember &message)
{
    if (m_link)
        m_link->sendIfKnown(encode(message), needsOf(message));
}

void MemberLink::ping(const to_member::Ping &ping)
{
    if (std::ssize(m_unansweredPings) > 2 * limits::goneAfter / limits::pingInterval)
        m_unansweredPings.pop_front();
    m_unansweredPings.push_back(m_clock.now());
    send(ping);
}

void MemberLink::close(Fault reason)
{
    if (m_link)
        m_link->close(reason);
}

void MemberLink::takeOver(MemberLink &other)
{
    close(Fault::Dropped);
    other.m_link->disconnect(&other);
    use(std::move(other.m_link));
    m_unansweredPings.clear();
    m_silence.heard();
}

void MemberLink::standBy(std::uint16_t port)
{
    const QHostAddress seenAt = route() == Route::Direct && m_link ? m_link->peerAddress() : QHostAddress();
    m_standby = Address{seenAt.toString(), port};
}

void MemberLink::receive(const QByteArray &payload)
{
    const Decoded<ToHost> message = decodeToHost(payload);
    if (!message && message.error() == Unread::Unknown)
        return;
    if (!message || isGreeting(*message) != (m_greetingTimer != nullptr))
        return emit failed(Fault::Malformed);
    m_greetingTimer.reset();
    m_silence.heard();
    if (std::holds_alternative<to_host::Pong>(*message))
        timePong();
    else
        emit received(*message);
}

void MemberLink::handleClosure(Closure closure)
{
    if (!m_isPatient || !isAccident(closure))
        return emit failed(closure.byOtherSide && closure.fault != Fault::Silent ? Fault::Closed
                                                                                 : closure.fault);
    m_link.reset();
    m_silence.lose();
}

bool MemberLink::hasStayedSince(Millis time) const
{
    // A side that slept has had no chance to notice the silence, which only goneSince() then shows.
    return !m_silence.givesUpAt() && !m_silence.goneSince() && m_nearlyGoneAt <= time;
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
