#include "app/desktop/kit/audio/speaker.h"
#include "tests/support/file_contents.h"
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
        const auto written = [&file] {
            const QByteArray bytes = contentsOf(file.fileName());
            Samples samples(bytes.size() / sizeof(float));
            std::memcpy(samples.data(), bytes.constData(), samples.size() * sizeof(float));
            std::erase(samples, 0.0F);
            return samples;
        };
        Samples expected = samplesOf(Sound::Correct);
        std::erase(expected, 0.0F);
        QTRY_VERIFY(written() == expected);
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
