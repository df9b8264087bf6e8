#pragma once

#include "net/peer/reconnector.h"
#include "net/time/clock.h"

#include <memory>

namespace sudoduel {

/// Looks for the other side while it is missing, and judges whose fault it is if it stays so.
class GracePeriod
{
public:
    explicit GracePeriod(Clock &clock);
    ~GracePeriod();
    Q_DISABLE_COPY_MOVE(GracePeriod)

    /// Without one, this side can only wait to be found. One that it replaces delivers no more links.
    void setReconnector(std::shared_ptr<Reconnector> reconnector, Reconnector::LinkHandler onLink);
    const Reconnector *reconnector() const { return m_reconnector.get(); }

    void setRunning(bool running);
    /// Whether this side was dead, asleep or cut off for most of the time that the other had to wait.
    bool isToBlame() const;

private:
    void tick();

    Clock &m_clock;
    std::shared_ptr<Reconnector> m_reconnector;
    std::unique_ptr<Timer> m_timer;
    bool m_isRunning = false;
    Millis m_timeOnline{};
    Millis m_stoppedAt{};
};

} // namespace sudoduel
