#include "app/desktop/kit/audio/audio_device.h"
#include "app/desktop/kit/audio/mixer.h"
#include "app/desktop/kit/platform/sdl/sdl_library.h"

#include <thread>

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

/// Takes over one successful initialisation of SDL's audio.
class SdlAudioDevice final : public AudioDevice
{
public:
    explicit SdlAudioDevice(Mixer &mixer)
        : m_opener([this, &mixer] { openOutput(mixer); })
    {}

    ~SdlAudioDevice() override
    {
        m_opener.join();
        if (m_id != 0)
            sdl().closeAudioDevice(m_id);
        sdl().quitSubSystem(SDL_INIT_AUDIO);
    }

    bool isWorking() const override
    {
        const std::scoped_lock lock(m_mutex);
        return m_id != 0 && sdl().getAudioDeviceStatus(m_id) != SDL_AUDIO_STOPPED;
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
            sdl().openAudioDevice(nullptr, SDL_FALSE, &wanted, nullptr, SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
        const std::scoped_lock lock(m_mutex);
        m_id = id;
        applyPause();
    }

    void applyPause() const
    {
        if (m_id != 0)
            sdl().pauseAudioDevice(m_id, m_paused ? 1 : 0);
    }

    mutable std::mutex m_mutex;
    SDL_AudioDeviceID m_id = 0;
    bool m_paused = true;
    /// Last, since it uses the others at once.
    std::thread m_opener;
};

} // namespace

std::unique_ptr<AudioDevice> AudioDevice::open(Mixer &mixer)
{
    if (!sdl().isComplete())
        return nullptr;
    // Otherwise SDL turns Ctrl+C into an event that nothing reads.
    sdl().setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // An output that goes away is no error either.
    sdl().logSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_LOG_PRIORITY_CRITICAL);
    quietenAlsa();
    // On this thread, because SDL counts its subsystems' users without a lock.
    if (sdl().initSubSystem(SDL_INIT_AUDIO) != 0)
        return nullptr;
    return std::make_unique<SdlAudioDevice>(mixer);
}

} // namespace sudoduel
