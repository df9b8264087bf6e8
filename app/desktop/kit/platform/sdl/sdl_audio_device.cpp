#include "app/desktop/kit/audio/audio_device.h"
#include "app/desktop/kit/audio/mixer.h"
#include "app/desktop/kit/platform/sdl/sdl_library.h"

#include <mutex>

namespace sudoduel {
namespace {

/// 21 ms: soon enough after a key, and few enough wake-ups.
constexpr Uint16 samplesPerBuffer = 1024;

void ignoreAlsaError(const char *, int, const char *, int, const char *, ...) {}

/// ALSA prints eight lines if there is no sound card, and SDL has no setting against it.
void quietenAlsa()
{
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    if (const QFunctionPointer setHandler = QLibrary::resolve("asound", 2, "snd_lib_error_set_handler"))
        reinterpret_cast<SetHandler>(setHandler)(&ignoreAlsaError);
}

void SDLCALL fillBuffer(void *mixer, Uint8 *bytes, int size)
{
    static_cast<Mixer *>(mixer)->render({reinterpret_cast<float *>(bytes), size / sizeof(float)});
}

/// A device that was left to a hung server may not have closed yet, and SDL counts its users without a lock.
std::mutex &soundSystemMutex()
{
    static std::mutex mutex;
    return mutex;
}

bool hasOutputs()
{
    return sdl().getNumAudioDevices(SDL_FALSE) > 0;
}

/// Starts SDL's audio afresh each time, because that is where it connects to the sound server.
class SdlAudioDevice final : public AudioDevice
{
public:
    explicit SdlAudioDevice(Mixer &mixer)
        : m_isStarted(sdl().initSubSystem(SDL_INIT_AUDIO) == 0)
    {
        const SDL_AudioSpec wanted{.freq = sampleRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = samplesPerBuffer,
                                   .callback = &fillBuffer,
                                   .userdata = &mixer};
        if (m_isStarted)
            m_id =
                sdl().openAudioDevice(nullptr, SDL_FALSE, &wanted, nullptr, SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
    }

    ~SdlAudioDevice() override
    {
        if (m_id != 0)
            sdl().closeAudioDevice(m_id);
        if (m_isStarted)
            sdl().quitSubSystem(SDL_INIT_AUDIO);
    }

    bool isWorking() const override
    {
        // sdl2-compat plays on into nothing when the server has gone, and only its list of outputs shows it.
        return m_id != 0 && sdl().getAudioDeviceStatus(m_id) != SDL_AUDIO_STOPPED
               && (!m_hadOutputs || hasOutputs());
    }

    void setPaused(bool paused) override { sdl().pauseAudioDevice(m_id, paused ? 1 : 0); }

private:
    std::scoped_lock<std::mutex> m_turn{soundSystemMutex()};
    bool m_isStarted;
    bool m_hadOutputs = m_isStarted && hasOutputs();
    SDL_AudioDeviceID m_id = 0;
};

} // namespace

std::unique_ptr<AudioDevice> AudioDevice::open(Mixer &mixer)
{
    if (!sdl().isComplete())
        return nullptr;
    static std::once_flag prepared;
    std::call_once(prepared, [] {
        // An output that goes away is no error either.
        sdl().logSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_LOG_PRIORITY_CRITICAL);
        quietenAlsa();
    });
    return std::make_unique<SdlAudioDevice>(mixer);
}

} // namespace sudoduel
