#pragma once

#include "net/time/clock.h"

namespace sudoduel::test {

/// One computer's view of the clock. While that sleeps, time runs on and its timers wait.
class MachineClock final : public Clock
{
public:
    explicit MachineClock(Clock &world)
        : m_world(world)
    {}

    Millis now() const override { return m_world.now(); }
    Millis wallTime() const override { return m_world.wallTime(); }
    std::unique_ptr<Timer> makeTimer(std::function<void()> callback) override;

    void sleepUntil(Millis time) { *m_wakesAt = time; }

private:
    Clock &m_world;
    /// Shared, because links are deleted later than the machine that made them.
    std::shared_ptr<Millis> m_wakesAt = std::make_shared<Millis>();
};

} // namespace sudoduel::test
