#pragma once

#include "app/desktop/kit/audio/output.h"
#include "app/desktop/kit/audio/sound.h"
#include "app/desktop/kit/audio/volumes.h"

#include <QBasicTimer>
#include <QObject>

#include <memory>

namespace sudoduel {

/// Plays the effects and the music. Without a sound device it does everything else, in silence.
class Speaker : public QObject
{
    Q_OBJECT

public:
    /// Touches no device until open(), and starts with the default volumes.
    explicit Speaker(QObject *parent = nullptr);
    ~Speaker() override;

    /// Starts to open the device, and returns before it is open. Does nothing once that has begun.
    void open(const Output::Opener &opener = &AudioDevice::open);
    /// False until the device is open, and from when it goes away until it is back.
    bool hasDevice() const;
    /// The device is paused whenever there is nothing to hear.
    bool isPaused() const { return m_paused; }

    void setVolumes(Volumes volumes);
    void play(Sound sound);

signals:
    /// For every play(), whether or not it can be heard.
    void played(sudoduel::Sound sound);

protected:
    void timerEvent(QTimerEvent *event) override;

private:
    void updatePause();

    std::shared_ptr<Mixer> m_mixer;
    std::unique_ptr<Output> m_output;
    bool m_hasMusic = false;
    bool m_paused = true;
    /// Runs only while the last sounds die away.
    QBasicTimer m_silenceTimer;
};

} // namespace sudoduel
