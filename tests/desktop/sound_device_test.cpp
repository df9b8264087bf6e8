#include "app/desktop/kit/audio/speaker.h"
#include "tests/support/mixing.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <cstring>

using namespace sudoduel;
using namespace sudoduel::test;

class SoundDeviceTest : public QObject
{
    Q_OBJECT

private slots:
    void samplesReachTheDevice()
    {
        const QTemporaryDir temporary;
        QFile file(temporary.filePath("sound.raw"));
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(file.fileName()));
        {
            Speaker speaker;
            speaker.setVolumes(onlyEffects);
            speaker.play(Sound::Win);
            QVERIFY(!file.exists());
            speaker.open();
            QTRY_VERIFY(speaker.hasDevice());
            speaker.play(Sound::Correct);
            QTRY_VERIFY(speaker.isPaused());
        }
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        Samples written(bytes.size() / sizeof(float));
        std::memcpy(written.data(), bytes.constData(), written.size() * sizeof(float));
        Samples expected = samplesOf(Sound::Correct);
        std::erase(written, 0.0F);
        std::erase(expected, 0.0F);
        QVERIFY(written == expected);
    }

    void theDeviceRunsOnlyWhileThereIsSound()
    {
        qputenv("SDL_AUDIODRIVER", "dummy");
        Speaker speaker;
        speaker.open();
        QTRY_VERIFY(speaker.hasDevice());
        QVERIFY(!speaker.isPaused());
        speaker.setVolumes({.muted = true});
        QTRY_VERIFY(speaker.isPaused());
        speaker.play(Sound::Win);
        QVERIFY(speaker.isPaused());
        speaker.setVolumes(onlyEffects);
        QVERIFY(speaker.isPaused());
        speaker.play(Sound::Solved);
        QVERIFY(!speaker.isPaused());
    }
};

QTEST_GUILESS_MAIN(SoundDeviceTest)
#include "sound_device_test.moc"
