#pragma once

#include "app/desktop/kit/audio/mixer.h"
#include "app/desktop/kit/audio/recipes.h"

#include <vector>

namespace sudoduel::test {

using Samples = std::vector<float>;
using Sounds = std::vector<Sound>;

constexpr std::size_t samplesPerMilli = std::tuple_size_v<SampleBlock>;
constexpr Volumes onlyEffects{.effects = 100, .music = 0};
constexpr Volumes onlyMusic{.effects = 0, .music = 100};

inline Samples take(Mixer &mixer, Millis length)
{
    Samples samples(length.count() * samplesPerMilli);
    mixer.render(samples);
    return samples;
}

inline Samples mix(Volumes volumes, const Sounds &sounds, Millis length)
{
    Mixer mixer;
    mixer.setVolumes(volumes);
    for (const Sound sound : sounds)
        mixer.play(sound);
    return take(mixer, length);
}

inline Samples samplesOf(Sound sound)
{
    return mix(onlyEffects, {sound}, lengthOf(recipeOf(sound)));
}

} // namespace sudoduel::test
