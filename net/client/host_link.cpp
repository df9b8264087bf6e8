#include "net/client/host_link.h"

#include "net/wire/limits.h"

namespace sudoduel {

HostLink::HostLink(Clock &clock)
    : m_clock(clock)
    , m_silence(clock, [this](SilenceWatch::Change change) {
        if (change == SilenceWatch::Change::Gone)
            emit failed({Fault::Silent});
        else
            emit silenceChanged();
    })
{}

HostLink::HostLink(Clock &clock, LinkPtr link)
    : HostLink(clock)
{
    replace(std::move(link));
}

HostLink::HostLink(Clock &clock, Millis lastHeard)
    : HostLink(clock)
{
    m_isPatient = true;
    m_silence.resumeFrom(lastHeard);
}

bool HostLink::send(const ToHost &message)
{
    return !m_link || m_link->sendIfKnown(encode(message), needsOf(message));
}

bool HostLink::wantsLink() const
{
    return !m_isClosed && m_silence.givesUpAt()
           && (!m_link || m_clock.now() >= m_linkedAt + limits::unstableAfter);
}

void HostLink::replace(LinkPtr link)
{
    if (m_link)
        m_link->close(Fault::Dropped);
    m_link = std::move(link);
    m_linkedAt = m_clock.now();
    connect(m_link.get(), &Link::received, this, &HostLink::receive);
    connect(m_link.get(), &Link::closed, this, &HostLink::handleClosure);
}

void HostLink::abandon()
{
    m_silence.stop();
    // Not a farewell: a host that hears it must know that this side may be playing on.
    if (const LinkPtr link = std::move(m_link))
        link->close(Fault::Silent);
}

void HostLink::close(Fault reason)
{
    m_isClosed = true;
    m_silence.stop();
    if (const LinkPtr link = std::move(m_link))
        link->close(reason);
}

void HostLink::receive(const QByteArray &payload)
{
    const Decoded<ToMember> message = decodeToMember(payload);
    if (!message && message.error() == Unread::Malformed)
        return emit failed({Fault::Malformed});
    m_silence.heard();
    if (message)
        emit received(*message);
}

void HostLink::handleClosure(Closure closure)
{
    if (!m_isPatient || !isAccident(closure))
        return emit failed(closure);
    m_link.reset();
    m_silence.lose();
}

} // namespace sudoduel
