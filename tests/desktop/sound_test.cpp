#include "app/desktop/kit/audio/music.h"
#include "tests/support/mixing.h"

#include <QTest>

#include <cmath>
#include <numbers>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

Sounds allSounds()
{
    Sounds sounds(soundCount);
    for (std::size_t index = 0; index < soundCount; ++index)
        sounds[index] = static_cast<Sound>(index);
    return sounds;
}

float peakOf(std::span<const float> samples)
{
    float peak = 0;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

/// A click shows as a sudden change of slope.
float sharpestBend(const Samples &samples)
{
    float bend = 0;
    for (std::size_t index = 2; index < samples.size(); ++index)
        bend = std::max(bend, std::abs(samples[index] - 2 * samples[index - 1] + samples[index - 2]));
    return bend;
}

/// 1 for the same wave at any volume, and near 0 for unrelated ones.
double likeness(const Samples &first, const Samples &second)
{
    const auto product = [](const Samples &left, const Samples &right) {
        double sum = 0;
        for (std::size_t index = 0; index < std::min(left.size(), right.size()); ++index)
            sum += left[index] * right[index];
        return sum;
    };
    return std::abs(product(first, second)) / std::sqrt(product(first, first) * product(second, second));
}

} // namespace

class SoundTest : public QObject
{
    Q_OBJECT

private slots:
    void aNoteIsAPureToneAtItsPitch()
    {
        const std::array notes{Note{0ms, 100'000s, Timbre::Pad, pitch::a(4), 0.5F}};
        SampleBlock block{};
        addNotes(notes, 1001ms, block);
        for (std::size_t index = 0; index < block.size(); ++index) {
            const double angle =
                2 * std::numbers::pi * 440 * (1.001 + static_cast<double>(index) / sampleRate);
            QVERIFY(std::abs(block[index] - 0.5 * std::sin(angle) - 0.1 * std::sin(2 * angle)) < 0.001);
        }
    }

    void effectsAreAudibleAndClean()
    {
        for (const Sound sound : allSounds()) {
            const Samples samples = samplesOf(sound);
            const QByteArray which = "sound " + QByteArray::number(static_cast<int>(sound));
            QVERIFY2(peakOf(samples) > 0.08F && peakOf(samples) < 0.75F, which);
            QVERIFY2(peakOf(std::span(samples).first(2)) < 0.003F, which);
            QVERIFY2(peakOf(std::span(samples).last(2)) < 0.003F, which);
        }
    }

    void effectsDiffer()
    {
        std::vector<Samples> earlier;
        for (const Sound sound : allSounds()) {
            Samples samples = samplesOf(sound);
            for (const Samples &other : earlier)
                QVERIFY2(likeness(samples, other) < 0.8, QByteArray::number(static_cast<int>(sound)));
            earlier.push_back(std::move(samples));
        }
    }

    void aPileUpDoesNotClip()
    {
        const float peak = peakOf(mix({100, 100}, allSounds(), 1s));
        QVERIFY(peak > 0.75F && peak < 1);
    }

    void anEffectAskedForTwiceAtOnceIsNoLouder()
    {
        QVERIFY(mix({}, {Sound::Line, Sound::Line}, 1s) == mix({}, {Sound::Line}, 1s));
    }

    void theBufferSizeMakesNoDifference()
    {
        Mixer mixer;
        mixer.setVolumes({});
        mixer.play(Sound::Win);
        Samples samples(100 * samplesPerMilli);
        for (std::size_t start = 0; start < samples.size(); start += 75)
            mixer.render(std::span(samples).subspan(start, 75));
        QVERIFY(samples == mix({}, {Sound::Win}, 100ms));
    }

    void musicLoopsWithoutASeam()
    {
        const Samples music = mix(onlyMusic, {}, musicLength() + 2s);
        const std::span<const float> all(music);
        QVERIFY(sharpestBend(music) < 0.003F);
        QVERIFY(std::ranges::equal(all.subspan(sampleRate, sampleRate), all.last(sampleRate)));
        for (std::size_t start = 0; start + sampleRate <= all.size(); start += sampleRate / 2)
            QVERIFY(peakOf(all.subspan(start, sampleRate / 2)) > 0.02F);
    }

    void musicIsQuieterThanEffects()
    {
        const float music = peakOf(mix({}, {}, musicLength()));
        for (const Sound sound : allSounds())
            QVERIFY(peakOf(mix({.music = 0}, {sound}, 500ms)) > music);
    }

    void volumesAreSeparate()
    {
        const Sounds go{Sound::Go};
        QVERIFY(mix({0, 30}, go, 1s) == mix({100, 30}, {}, 1s));
        QCOMPARE(peakOf(mix({100, 0}, {}, 1s)), 0.0F);
        QCOMPARE(peakOf(mix({50, 0}, go, 1s)), peakOf(mix({100, 0}, go, 1s)) / 4);
        QVERIFY(peakOf(mix({0, 50}, go, 1s)) < peakOf(mix({0, 100}, go, 1s)) / 3);
        QVERIFY(mix({900, -5}, go, 1s) == mix({100, 0}, go, 1s));
    }

    void mutingFadesEverythingOut()
    {
        Mixer mixer;
        mixer.setVolumes({100, 100});
        mixer.play(Sound::Lose);
        Samples samples = take(mixer, 701ms);
        mixer.setVolumes({100, 100, true});
        QVERIFY(!mixer.isSilent());
        std::ranges::copy(take(mixer, 100ms), std::back_inserter(samples));
        QVERIFY(sharpestBend(samples) < 0.01F);

        mixer.play(Sound::Win);
        QVERIFY(mixer.isSilent());
        QCOMPARE(peakOf(take(mixer, 1s)), 0.0F);
        mixer.setVolumes({100, 100});
        QVERIFY(peakOf(take(mixer, 1s)) > 0.05F);
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
