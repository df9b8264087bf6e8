#pragma once

#include "net/time/clock.h"

namespace sudoduel {

/// Notices when someone who should be heard every second is not.
class SilenceWatch
{
public:
    enum class Change : std::uint8_t { Unstable, Recovered, Gone };

    /// Does nothing until the first heard(). On Gone, `onChange` may destroy the watch.
    SilenceWatch(Clock &clock, std::function<void(Change)> onChange);

    void heard();
    /// Their link is known to be broken, so there is no need to wait for the silence.
    void lose();
    /// For a program that has been restarted: they were last heard at that time on the clock.
    void resumeFrom(Millis lastHeard);
    /// For someone else, who has yet to be heard, and has the whole grace period from now.
    void restart();
    void stop() { m_timer->stop(); }

    Millis lastHeard() const { return m_lastHeard; }
    /// The start of a silence that has lasted about the whole grace period, even if it has just been broken
    /// by what was held up on the way.
    std::optional<Millis> goneSince() const;
    /// Whether that silence was so long that the other side will have given up.
    bool hasOutlastedGrace() const;
    /// While unstable: when they will be gone.
    std::optional<Millis> givesUpAt() const { return m_givesUpAt; }

private:
    void expire();

    Clock &m_clock;
    std::function<void(Change)> m_onChange;
    std::unique_ptr<Timer> m_timer;
    Millis m_lastHeard{};
    std::optional<Millis> m_givesUpAt;
    /// From when and until when the last long silence lasted.
    std::optional<std::pair<Millis, Millis>> m_longSilence;
};

} // namespace sudoduel
