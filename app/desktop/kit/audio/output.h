#pragma once

#include "app/desktop/kit/audio/audio_device.h"

#include <functional>

namespace sudoduel {

/// Keeps a sound device open on a thread of its own, and opens another whenever that one has gone away.
/// Nothing here waits for the sound server.
class Output
{
public:
    using Opener = std::function<std::unique_ptr<AudioDevice>(Mixer &)>;

    /// Starts paused. The other thread calls `open`, and may keep both arguments after this is gone.
    Output(const std::shared_ptr<Mixer> &mixer, const Opener &open);
    /// Gives the device a moment to close, and otherwise leaves it behind.
    ~Output();
    Output(const Output &) = delete;
    Output &operator=(const Output &) = delete;

    bool isWorking() const;
    /// Also holds for a device that opens later.
    void setPaused(bool paused);

private:
    class Worker;

    std::shared_ptr<Worker> m_worker;
};

} // namespace sudoduel
