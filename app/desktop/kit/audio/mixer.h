#pragma once

#include "app/desktop/kit/audio/sound.h"
#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/audio/volumes.h"

#include <mutex>

namespace sudoduel {

/// Makes one stream of samples out of the music and the effects that are sounding. Any thread may
/// call any function.
class Mixer
{
public:
    /// Levels outside 0 to 100 count as the nearer end. A change is a short fade.
    void setVolumes(Volumes volumes);
    /// An effect that is still sounding starts again alongside itself, but only once per millisecond.
    void play(Sound sound);
    /// Ends every effect at once.
    void dropEffects();
    /// Whether render() will give only silence until something else is called.
    bool isSilent() const;
    /// Gives the next samples, which never exceed full scale. Allocates nothing.
    void render(std::span<float> samples);
    /// How many render() has given in all.
    std::size_t samplesRendered() const;

private:
    /// A factor that moves gradually, because a jump would click.
    struct Gain
    {
        float current = 0;
        float wanted = 0;

        bool isOff() const { return current == 0 && wanted == 0; }
        void applyTo(SampleBlock &block);
    };

    struct Voice
    {
        std::span<const Note> notes;
        Millis length{};
        Millis age{};

        bool isSounding() const { return age < length; }
    };

    bool hasEffects() const;
    SampleBlock nextEffects();
    SampleBlock nextMusic();
    void mixNextBlock();

    mutable std::mutex m_mutex;
    /// An effect beyond these is dropped, and not missed in the din.
    std::array<Voice, 16> m_voices{};
    Gain m_effectsGain;
    Gain m_musicGain;
    Millis m_musicTime{};
    SampleBlock m_block{};
    /// How many samples at the end of m_block have not been given out yet.
    std::size_t m_unread = 0;
    std::size_t m_rendered = 0;
};

} // namespace sudoduel
