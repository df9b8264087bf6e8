#pragma once

#include "net/peer/way_back.h"
#include "net/time/clock.h"

#include <memory>

namespace sudoduel {

/// Looks for the other side while it is missing, and judges whose fault it is if it stays so.
class Search
{
public:
    explicit Search(Clock &clock);
    ~Search();
    Q_DISABLE_COPY_MOVE(Search)

    /// Without one, this side can only wait to be found.
    void setWayBack(std::shared_ptr<WayBack> wayBack, WayBack::LinkHandler onLink);
    const WayBack *wayBack() const { return m_wayBack.get(); }

    void setRunning(bool running);
    /// Whether this side was dead, asleep or cut off for most of the time that the other had to wait.
    bool isToBlame() const;

private:
    void tick();

    Clock &m_clock;
    std::shared_ptr<WayBack> m_wayBack;
    std::unique_ptr<Timer> m_timer;
    bool m_isRunning = false;
    Millis m_timeOnline{};
};

} // namespace sudoduel
