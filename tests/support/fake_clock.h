#pragma once

#include "net/time/clock.h"

#include <map>

namespace sudoduel::test {

/// Time that moves only when told to. Timers fire in order of time, then of starting.
class FakeClock final : public Clock
{
public:
    Millis now() const override { return m_now; }
    Millis wallTime() const override { return m_now + 490'000h; }
    std::unique_ptr<Timer> makeTimer(std::function<void()> callback) override;

    /// With no duration, runs what is due now.
    void advance(Millis duration = 0ms);
    /// Time passes with nothing running, as when a computer is suspended; timers then fire late.
    void sleep(Millis duration) { m_now += duration; }

private:
    class FakeTimer;
    using Schedule = std::multimap<Millis, FakeTimer *>;

    /// Not 0, so that mixing up clock time and match time shows.
    Millis m_now = 1000h;
    /// Shared, because links are deleted later than the test that made them.
    std::shared_ptr<Schedule> m_schedule = std::make_shared<Schedule>();
};

} // namespace sudoduel::test
