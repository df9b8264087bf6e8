#pragma once

#include <memory>

namespace sudoduel {

class Mixer;

/// The system's sound output, which draws on a mixer from a thread of its own. Any call, and its
/// destruction, may wait for ever on the sound server, so only an `Output` uses it.
class AudioDevice
{
public:
    /// Opens the default output, paused. Null if there is no sound system. `mixer` must outlive the device.
    /// The build chooses which file defines this.
    static std::unique_ptr<AudioDevice> open(Mixer &mixer);

    virtual ~AudioDevice() = default;

    /// False if opening failed, and for good once the output has gone away.
    virtual bool isWorking() const = 0;
    /// A paused device leaves the mixer alone.
    virtual void setPaused(bool paused) = 0;
};

} // namespace sudoduel
