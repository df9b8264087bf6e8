#include "tests/support/fake_clock.h"

namespace sudoduel::test {

class FakeClock::FakeTimer final : public Timer
{
public:
    FakeTimer(std::shared_ptr<Schedule> schedule, std::function<void()> callback)
        : m_schedule(std::move(schedule))
        , m_callback(std::move(callback))
    {}
    ~FakeTimer() override { stop(); }

    void startAt(Millis time) override
    {
        stop();
        m_entry = m_schedule->emplace(time, this);
    }

    void stop() override
    {
        if (m_entry)
            m_schedule->erase(*m_entry);
        m_entry.reset();
    }

    void fire()
    {
        stop();
        const std::function<void()> callback = m_callback;
        callback();
    }

private:
    std::shared_ptr<Schedule> m_schedule;
    std::function<void()> m_callback;
    std::optional<Schedule::iterator> m_entry;
};

std::unique_ptr<Timer> FakeClock::makeTimer(std::function<void()> callback)
{
    return std::make_unique<FakeTimer>(m_schedule, std::move(callback));
}

void FakeClock::advance(Millis duration)
{
    const Millis end = m_now + duration;
    while (!m_schedule->empty() && m_schedule->begin()->first <= end) {
        m_now = std::max(m_now, m_schedule->begin()->first);
        m_schedule->begin()->second->fire();
    }
    m_now = end;
}

} // namespace sudoduel::test
