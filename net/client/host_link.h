#pragma once

#include "net/link/link.h"
#include "net/room/silence_watch.h"
#include "net/wire/match_messages.h"

namespace sudoduel {

/// A member's end of their link to the host: decodes what arrives, and notices silence. While it is
/// patient, it outlasts the links that it is given.
class HostLink : public QObject
{
    Q_OBJECT

public:
    /// `link` may still be connecting.
    HostLink(Clock &clock, LinkPtr link);
    /// For a restarted program: no link, and the host last heard at that time on the clock.
    HostLink(Clock &clock, Millis lastHeard);

    /// Dropped while there is no link. False if the host is too old to know it.
    bool send(const ToHost &message);
    /// While it is set, a link that breaks is only a silence.
    void setPatient(bool patient) { m_isPatient = patient; }
    /// Whether another link would be welcome: the host is silent, and no fresh link is being tried.
    bool wantsLink() const;
    void replace(LinkPtr link);
    /// Gives this host up. No signal follows until awaitAnother().
    void abandon();
    void awaitAnother() { m_silence.restart(); }
    /// For good; no signal follows.
    void close(Fault reason);

    bool isClosed() const { return m_isClosed; }
    bool hasLink() const { return m_link != nullptr; }
    const SilenceWatch &silence() const { return m_silence; }

signals:
    void received(const sudoduel::ToMember &message);
    void silenceChanged();
    /// The receiver is to close it.
    void failed(sudoduel::Closure closure);

private:
    explicit HostLink(Clock &clock);

    void receive(const QByteArray &payload);
    void handleClosure(Closure closure);

    Clock &m_clock;
    LinkPtr m_link;
    Millis m_linkedAt{};
    SilenceWatch m_silence;
    bool m_isPatient = false;
    bool m_isClosed = false;
};

} // namespace sudoduel
