#pragma once

#include <memory>

namespace sudoduel {

class Mixer;

/// The system's sound output, which draws on a mixer from a thread of its own. Use it from the
/// interface's thread only.
class AudioDevice
{
public:
    /// Begins to open the default output, paused, and does not wait for it. Null if there is no sound
    /// system. `mixer` must outlive the device. The build chooses which file defines this.
    static std::unique_ptr<AudioDevice> open(Mixer &mixer);

    virtual ~AudioDevice() = default;

    /// False while opening, if that failed, and once the output has gone away.
    virtual bool isWorking() const = 0;
    /// A paused device leaves the mixer alone. Also holds for one that is still opening.
    virtual void setPaused(bool paused) = 0;
};

} // namespace sudoduel
