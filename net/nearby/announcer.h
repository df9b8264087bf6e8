#pragma once

#include "net/nearby/datagrams.h"
#include "net/time/clock.h"

#include <map>

namespace sudoduel {

/// Tells each network that the player is here, as seldom as will do. Nothing that others send can make it
/// broadcast more often than `limits::shortestAnnounceInterval`.
class Announcer
{
public:
    /// It starts from the event loop.
    Announcer(Clock &clock, Lan &lan, const Identity &identity);
    /// Says goodbye.
    ~Announcer();
    Q_DISABLE_COPY_MOVE(Announcer)

    /// Without one the player is hidden, and only a Call goes out, so that the others keep announcing.
    void setPresence(const std::optional<Presence> &presence);
    /// Someone is listening on that network.
    void keepUp(Endpoint ours);
    /// Someone there has yet to hear of the player.
    void hurry(Endpoint ours);
    void answer(const Probe &probe, const Path &path);

    Stamp nextStamp();
    /// Whether it is this run's, and no older than `limits::letterLife`.
    bool isRecent(const Stamp &stamp) const;

private:
    struct Listeners
    {
        Millis lastTold{};
        Millis lastSeen{};
        bool areWaiting = true;

        Millis due() const;
    };

    void tell();
    void schedule();
    void broadcast(Endpoint ours, const std::optional<Presence> &presence);
    void sayGoodbye();

    Clock &m_clock;
    Lan &m_lan;
    Identity m_identity;
    std::optional<Presence> m_presence;
    Millis m_began;
    Stamp m_stamp;
    Millis m_nextSurvey;
    std::map<Endpoint, Listeners> m_networks;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
