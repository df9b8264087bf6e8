#include "app/desktop/kit/audio/mixer.h"

#include "app/desktop/kit/audio/music.h"
#include "app/desktop/kit/audio/recipes.h"

#include <algorithm>
#include <cmath>

namespace sudoduel {
namespace {

/// From silence to full volume.
constexpr Millis fadeTime = 80ms;
/// Samples up to this size pass unchanged.
constexpr float knee = 0.75F;

/// Squared, so that equal steps of the setting sound roughly equal.
float gainFor(int percent)
{
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    return share * share;
}

/// Bends a pile-up of effects smoothly under full scale.
float limited(float sample)
{
    const float excess = std::abs(sample) - knee;
    if (excess <= 0)
        return sample;
    return std::copysign(knee + excess / (1 + excess / (1 - knee)), sample);
}

} // namespace

void Mixer::Gain::applyTo(SampleBlock &block)
{
    constexpr float largestChange = 1.0F / fadeTime.count();
    constexpr int size = std::tuple_size_v<SampleBlock>;
    const float from = current;
    current = std::clamp(wanted, from - largestChange, from + largestChange);
    const float step = (current - from) / size;
    for (int index = 0; index < size; ++index)
        block[index] *= from + step * static_cast<float>(index);
}

void Mixer::setVolumes(Volumes volumes)
{
    const std::scoped_lock lock(m_mutex);
    m_effectsGain.wanted = volumes.muted ? 0 : gainFor(volumes.effects);
    m_musicGain.wanted = volumes.muted ? 0 : gainFor(volumes.music);
}

void Mixer::play(Sound sound)
{
    const std::span<const Note> notes = recipeOf(sound);
    const std::scoped_lock lock(m_mutex);
    // Two in step would only be one that is twice as loud.
    const bool hasJustBegun = std::ranges::any_of(m_voices, [notes](const Voice &voice) {
        return voice.notes.data() == notes.data() && voice.age == 0ms;
    });
    const auto voice = std::ranges::find_if_not(m_voices, &Voice::isSounding);
    if (m_effectsGain.wanted == 0 || hasJustBegun || voice == m_voices.end())
        return;
    // With nothing to fade, a fade would only blunt this effect's start.
    if (!hasEffects())
        m_effectsGain.current = m_effectsGain.wanted;
    *voice = {notes, lengthOf(notes)};
}

void Mixer::dropEffects()
{
    const std::scoped_lock lock(m_mutex);
    m_voices = {};
}

bool Mixer::isSilent() const
{
    const std::scoped_lock lock(m_mutex);
    return m_musicGain.isOff() && !hasEffects();
}

void Mixer::render(std::span<float> samples)
{
    const std::scoped_lock lock(m_mutex);
    m_rendered += samples.size();
    while (!samples.empty()) {
        if (m_unread == 0)
            mixNextBlock();
        const std::size_t count = std::min(m_unread, samples.size());
        std::ranges::copy(std::span(m_block).last(m_unread).first(count), samples.begin());
        m_unread -= count;
        samples = samples.subspan(count);
    }
}

std::size_t Mixer::samplesRendered() const
{
    const std::scoped_lock lock(m_mutex);
    return m_rendered;
}

bool Mixer::hasEffects() const
{
    return std::ranges::any_of(m_voices, &Voice::isSounding);
}

SampleBlock Mixer::nextEffects()
{
    SampleBlock block{};
    for (Voice &voice : m_voices) {
        if (voice.isSounding())
            addNotes(voice.notes, voice.age++, block);
    }
    m_effectsGain.applyTo(block);
    if (m_effectsGain.isOff())
        m_voices = {};
    return block;
}

SampleBlock Mixer::nextMusic()
{
    SampleBlock block{};
    if (!m_musicGain.isOff()) {
        addMusic(m_musicTime++, block);
        m_musicGain.applyTo(block);
    }
    return block;
}

void Mixer::mixNextBlock()
{
    m_block = nextMusic();
    if (hasEffects()) {
        std::ranges::transform(m_block, nextEffects(), m_block.begin(),
                               [](float music, float effects) { return limited(music + effects); });
    }
    m_unread = m_block.size();
}

} // namespace sudoduel
