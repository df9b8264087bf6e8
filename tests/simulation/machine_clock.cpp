#include "tests/simulation/machine_clock.h"

namespace sudoduel::test {
namespace {

class SleepingTimer final : public Timer
{
public:
    SleepingTimer(Clock &world, std::shared_ptr<Millis> wakesAt, std::function<void()> callback)
        : m_timer(
              world.makeTimer([this, &world, wakesAt = std::move(wakesAt), callback = std::move(callback)] {
                  if (world.now() < *wakesAt)
                      startAt(*wakesAt);
                  else
                      callback();
              }))
    {}

    void startAt(Millis time) override { m_timer->startAt(time); }
    void stop() override { m_timer->stop(); }

private:
    std::unique_ptr<Timer> m_timer;
};

} // namespace

std::unique_ptr<Timer> MachineClock::makeTimer(std::function<void()> callback)
{
    return std::make_unique<SleepingTimer>(m_world, m_wakesAt, std::move(callback));
}

} // namespace sudoduel::test
