// Takes the place of sdl_audio_device.cpp in a build without SDL.

#include "app/desktop/kit/audio/audio_device.h"

namespace sudoduel {

std::unique_ptr<AudioDevice> AudioDevice::open(Mixer &)
{
    return nullptr;
}

} // namespace sudoduel
