#pragma once

#include "net/link/link.h"
#include "net/peer/silence_watch.h"
#include "net/wire/match_messages.h"

#include <deque>

namespace sudoduel {

/// The host's end of one member's link: decodes what arrives, times the round trip, and gives up on
/// a member who does not greet or falls silent. It may be destroyed from any of its signals.
class MemberLink : public QObject
{
    Q_OBJECT

public:
    MemberLink(Clock &clock, LinkPtr link);

    void send(const ToMember &message);
    /// Sends the ping, and times its answer.
    void ping(const to_member::Ping &ping);
    void close(Fault reason) { m_link->close(reason); }

    Route route() const { return m_link->route(); }
    Millis latestRoundTrip() const { return m_latestRoundTrip; }
    Millis shortestRoundTrip() const { return m_shortestRoundTrip.value_or(0ms); }

signals:
    /// Hello comes first, and once. Pongs are not passed on.
    void received(const sudoduel::ToHost &message);
    void silenceChanged(bool silent);
    void failed(sudoduel::Fault fault);

private:
    void receive(const QByteArray &payload);
    void timePong();

    Clock &m_clock;
    LinkPtr m_link;
    SilenceWatch m_silence;
    /// Null once the member has greeted.
    std::unique_ptr<Timer> m_greetingTimer;
    std::deque<Millis> m_unansweredPings;
    Millis m_latestRoundTrip{};
    std::optional<Millis> m_shortestRoundTrip;
};

} // namespace sudoduel
