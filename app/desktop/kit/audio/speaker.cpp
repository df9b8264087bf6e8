#include "app/desktop/kit/audio/speaker.h"

#include "app/desktop/kit/audio/audio_device.h"
#include "app/desktop/kit/audio/mixer.h"

namespace sudoduel {
namespace {

constexpr Millis silenceCheckInterval = 250ms;

} // namespace

Speaker::Speaker(QObject *parent)
    : QObject(parent)
    , m_mixer(std::make_unique<Mixer>())
{
    setVolumes({});
}

Speaker::~Speaker() = default;

void Speaker::open()
{
    if (!m_device)
        m_device = AudioDevice::open(*m_mixer);
    updatePause();
}

bool Speaker::hasDevice() const
{
    return m_device && m_device->isWorking();
}

void Speaker::setVolumes(Volumes volumes)
{
    m_hasMusic = !volumes.muted && volumes.music > 0;
    m_mixer->setVolumes(volumes);
    updatePause();
}

void Speaker::play(Sound sound)
{
    // Otherwise it would wait in the mixer, and be heard late.
    if (hasDevice()) {
        m_mixer->play(sound);
        updatePause();
    }
    emit played(sound);
}

void Speaker::timerEvent(QTimerEvent *)
{
    updatePause();
}

void Speaker::updatePause()
{
    if (!m_device)
        return;
    const bool isDyingAway = !m_hasMusic && hasDevice() && !m_mixer->isSilent();
    m_paused = !m_hasMusic && !isDyingAway;
    m_device->setPaused(m_paused);
    if (isDyingAway)
        m_silenceTimer.start(static_cast<int>(silenceCheckInterval.count()), this);
    else
        m_silenceTimer.stop();
}

} // namespace sudoduel
