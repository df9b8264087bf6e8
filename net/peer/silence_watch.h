#pragma once

#include "net/time/clock.h"

namespace sudoduel {

/// Notices when a link that should carry something every second does not.
class SilenceWatch
{
public:
    enum class Change : std::uint8_t { Unstable, Recovered, Gone };

    /// Does nothing until the first heard(). On Gone, `onChange` may destroy the watch.
    SilenceWatch(Clock &clock, std::function<void(Change)> onChange);

    void heard();
    void stop() { m_timer->stop(); }

private:
    void expire();

    Clock &m_clock;
    std::function<void(Change)> m_onChange;
    std::unique_ptr<Timer> m_timer;
    bool m_unstable = false;
};

} // namespace sudoduel
