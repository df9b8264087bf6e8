#include "app/desktop/audio/audio_device.h"
#include "app/desktop/audio/mixer.h"

#include <SDL.h>

#include <thread>

namespace sudoduel {
namespace {

/// 21 ms: soon enough after a key, and few enough wake-ups.
constexpr Uint16 samplesPerBuffer = 1024;

using Library = std::unique_ptr<void, decltype(&SDL_UnloadObject)>;

void ignoreAlsaError(const char *, int, const char *, int, const char *, ...) {}

/// ALSA prints eight lines if there is no sound card, and SDL has no setting against it. The quiet
/// lasts while the library stays loaded. Null where there is no ALSA.
Library quietenAlsa()
{
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    Library alsa(SDL_LoadObject("libasound.so.2"), &SDL_UnloadObject);
    if (void *setHandler = alsa ? SDL_LoadFunction(alsa.get(), "snd_lib_error_set_handler") : nullptr)
        reinterpret_cast<SetHandler>(setHandler)(&ignoreAlsaError);
    return alsa;
}

void SDLCALL fillBuffer(void *mixer, Uint8 *bytes, int size)
{
    static_cast<Mixer *>(mixer)->render({reinterpret_cast<float *>(bytes), size / sizeof(float)});
}

/// Takes over one successful initialisation of SDL's audio.
class SdlAudioDevice final : public AudioDevice
{
public:
    SdlAudioDevice(Mixer &mixer, Library alsa)
        : m_alsa(std::move(alsa))
        , m_opener([this, &mixer] { openOutput(mixer); })
    {}

    ~SdlAudioDevice() override
    {
        m_opener.join();
        if (m_id != 0)
            SDL_CloseAudioDevice(m_id);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    bool isWorking() const override
    {
        const std::scoped_lock lock(m_mutex);
        return m_id != 0 && SDL_GetAudioDeviceStatus(m_id) != SDL_AUDIO_STOPPED;
    }

    void setPaused(bool paused) override
    {
        const std::scoped_lock lock(m_mutex);
        m_paused = paused;
        applyPause();
    }

private:
    /// Has a thread to itself, because an output that is asleep or busy can be slow to answer.
    void openOutput(Mixer &mixer)
    {
        const SDL_AudioSpec wanted{.freq = sampleRate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = samplesPerBuffer,
                                   .callback = &fillBuffer,
                                   .userdata = &mixer};
        const SDL_AudioDeviceID id =
            SDL_OpenAudioDevice(nullptr, SDL_FALSE, &wanted, nullptr, SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
        const std::scoped_lock lock(m_mutex);
        m_id = id;
        applyPause();
    }

    void applyPause() const
    {
        if (m_id != 0)
            SDL_PauseAudioDevice(m_id, m_paused ? 1 : 0);
    }

    Library m_alsa;
    mutable std::mutex m_mutex;
    SDL_AudioDeviceID m_id = 0;
    bool m_paused = true;
    /// Last, since it uses the others at once.
    std::thread m_opener;
};

} // namespace

std::unique_ptr<AudioDevice> AudioDevice::open(Mixer &mixer)
{
    // Otherwise SDL turns Ctrl+C into an event that nothing reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // An output that goes away is no error either.
    SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_LOG_PRIORITY_CRITICAL);
    Library alsa = quietenAlsa();
    // On this thread, because SDL counts its subsystems' users without a lock.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return nullptr;
    return std::make_unique<SdlAudioDevice>(mixer, std::move(alsa));
}

} // namespace sudoduel
