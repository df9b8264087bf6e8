#include "app/desktop/kit/audio/output.h"

#include "app/desktop/kit/audio/mixer.h"

#include <atomic>
#include <condition_variable>
#include <thread>

namespace sudoduel {
namespace {

constexpr Millis deviceCheckInterval = 1s;
/// Doubles up to the longest, so that a computer without sound is seldom troubled.
constexpr Millis shortestRetryDelay = 250ms;
constexpr Millis longestRetryDelay = 8s;
constexpr Millis closingTime = 250ms;

} // namespace

/// Never holds its mutex while it calls the device.
class Output::Worker
{
public:
    void run(Mixer &mixer, const Opener &open)
    {
        Millis delay = shortestRetryDelay;
        do {
            if (const std::unique_ptr<AudioDevice> device = open(mixer); device && device->isWorking()) {
                serve(*device, mixer);
                delay = shortestRetryDelay;
            }
            delay = std::min(2 * delay, longestRetryDelay);
        } while (!waitFor(delay, [this] { return isStopping.load(); }));
        set(hasStopped, true);
    }

    void set(std::atomic<bool> &flag, bool value)
    {
        const std::scoped_lock lock(m_mutex);
        if (flag.exchange(value) != value)
            m_changed.notify_all();
    }

    /// False if the time ran out. `condition` may depend on whatever set() changes.
    bool waitFor(Millis time, const std::function<bool()> &condition)
    {
        std::unique_lock lock(m_mutex);
        return m_changed.wait_for(lock, time, condition);
    }

    std::atomic<bool> isPaused = true;
    std::atomic<bool> isWorking = false;
    std::atomic<bool> isStopping = false;
    std::atomic<bool> hasStopped = false;

private:
    void serve(AudioDevice &device, Mixer &mixer)
    {
        isWorking = true;
        while (!isStopping && device.isWorking()) {
            const bool paused = isPaused;
            device.setPaused(paused);
            const std::size_t rendered = mixer.samplesRendered();
            const bool changed =
                waitFor(deviceCheckInterval, [&] { return isStopping || isPaused != paused; });
            // Otherwise all that a hung server has missed would sound at once when it wakes.
            if (!changed && !paused && mixer.samplesRendered() == rendered)
                mixer.dropEffects();
        }
        isWorking = false;
        mixer.dropEffects();
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
};

Output::Output(const std::shared_ptr<Mixer> &mixer, const Opener &open)
    : m_worker(std::make_shared<Worker>())
{
    std::thread([worker = m_worker, mixer, open] { worker->run(*mixer, open); }).detach();
}

Output::~Output()
{
    m_worker->set(m_worker->isStopping, true);
    m_worker->waitFor(closingTime, [this] { return m_worker->hasStopped.load(); });
}

bool Output::isWorking() const
{
    return m_worker->isWorking;
}

void Output::setPaused(bool paused)
{
    m_worker->set(m_worker->isPaused, paused);
}

} // namespace sudoduel
