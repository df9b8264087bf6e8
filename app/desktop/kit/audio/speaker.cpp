#include "app/desktop/kit/audio/speaker.h"

#include "app/desktop/kit/audio/mixer.h"

namespace sudoduel {
namespace {

constexpr Millis silenceCheckInterval = 250ms;

} // namespace

Speaker::Speaker(QObject *parent)
    : QObject(parent)
    , m_mixer(std::make_shared<Mixer>())
{
    setVolumes({});
}

Speaker::~Speaker() = default;

void Speaker::open(const Output::Opener &opener)
{
    if (!m_output)
        m_output = std::make_unique<Output>(m_mixer, opener);
    updatePause();
}

bool Speaker::hasDevice() const
{
    return m_output && m_output->isWorking();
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
    if (!m_output)
        return;
    const bool isDyingAway = !m_hasMusic && hasDevice() && !m_mixer->isSilent();
    m_paused = !m_hasMusic && !isDyingAway;
    m_output->setPaused(m_paused);
    if (isDyingAway)
        m_silenceTimer.start(static_cast<int>(silenceCheckInterval.count()), this);
    else
        m_silenceTimer.stop();
}

} // namespace sudoduel
