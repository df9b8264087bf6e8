#pragma once

#include "net/link/link.h"
#include "net/link/rate_limit.h"
#include "net/room/silence_watch.h"
#include "net/wire/match_messages.h"

#include <deque>

namespace sudoduel {

/// The host's end of one member's link: decodes what arrives, times the round trip, and gives up on
/// a member who does not greet or falls silent. It may be destroyed from failed() or received().
class MemberLink : public QObject
{
    Q_OBJECT

public:
    MemberLink(Clock &clock, LinkPtr link);
    /// For a restarted host: a seat with no link, last heard at that time on the clock.
    MemberLink(Clock &clock, Millis lastHeard);

    /// Dropped while there is no link, and if the member is too old to know it.
    void send(const ToMember &message);
    /// Sends the ping, and times its answer.
    void ping(const to_member::Ping &ping);
    void close(Fault reason);
    /// Counts a set phrase of theirs, and says whether it is within the limit.
    bool admitsPhrase() { return m_phrases.admits(m_clock.now()); }

    /// While it is set, a link that breaks is only a silence, which takeOver() can end.
    void setPatient(bool patient) { m_isPatient = patient; }
    /// Carries on over the other's link, which has greeted.
    void takeOver(MemberLink &other);

    /// Notes that the member can be dialled at that port, should it have to take over.
    void standBy(std::uint16_t port);
    const std::optional<Address> &standby() const { return m_standby; }

    bool hasLink() const { return m_link != nullptr; }
    Route route() const { return m_link ? m_link->route() : Route::Direct; }
    Features features() const { return m_link ? m_link->dialect().features : Features(); }
    const SilenceWatch &silence() const { return m_silence; }
    /// Whether they are heard now, and have not since that time on the clock come close to being given up on.
    bool hasStayedSince(Millis time) const;
    Millis latestRoundTrip() const { return m_latestRoundTrip; }
    Millis shortestRoundTrip() const { return m_shortestRoundTrip.value_or(0ms); }

signals:
    /// A greeting comes first, and once. Pongs are not passed on.
    void received(const sudoduel::ToHost &message);
    void silenceChanged(bool silent);
    void failed(sudoduel::Fault fault);

private:
    explicit MemberLink(Clock &clock);

    void use(LinkPtr link);
    void receive(const QByteArray &payload);
    void handleClosure(Closure closure);
    void timePong();

    Clock &m_clock;
    LinkPtr m_link;
    SilenceWatch m_silence;
    Millis m_nearlyGoneAt{};
    bool m_isPatient = false;
    std::optional<Address> m_standby;
    RateLimit m_phrases{limits::phrasesFromOne};
    /// Null once the member has greeted.
    std::unique_ptr<Timer> m_greetingTimer;
    std::deque<Millis> m_unansweredPings;
    Millis m_latestRoundTrip{};
    std::optional<Millis> m_shortestRoundTrip;
};

} // namespace sudoduel
