#include "app/desktop/audio/match_sounds.h"
#include "app/desktop/audio/mixer.h"
#include "app/desktop/audio/music.h"
#include "app/desktop/audio/practice_sounds.h"
#include "app/desktop/audio/recipes.h"
#include "app/desktop/audio/speaker.h"
#include "app/desktop/controllers/game_controller.h"
#include "app/desktop/controllers/practice_controller.h"
#include "tests/support/table.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <cstring>
#include <numbers>
#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using Samples = std::vector<float>;
using Sounds = std::vector<Sound>;

constexpr std::size_t samplesPerMilli = std::tuple_size_v<SampleBlock>;
constexpr Volumes onlyEffects{.effects = 100, .music = 0};
constexpr Volumes onlyMusic{.effects = 0, .music = 100};

Sounds allSounds()
{
    Sounds sounds(soundCount);
    for (std::size_t index = 0; index < soundCount; ++index)
        sounds[index] = static_cast<Sound>(index);
    return sounds;
}

Samples take(Mixer &mixer, Millis length)
{
    Samples samples(length.count() * samplesPerMilli);
    mixer.render(samples);
    return samples;
}

Samples mix(Volumes volumes, const Sounds &sounds, Millis length)
{
    Mixer mixer;
    mixer.setVolumes(volumes);
    for (const Sound sound : sounds)
        mixer.play(sound);
    return take(mixer, length);
}

Samples samplesOf(Sound sound)
{
    return mix(onlyEffects, {sound}, lengthOf(recipeOf(sound)));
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

struct Ear
{
    Ear()
    {
        QObject::connect(&speaker, &Speaker::played, [this](Sound sound) { sounds.push_back(sound); });
    }

    /// What was played since the last call.
    Sounds heard() { return std::exchange(sounds, {}); }

    Sounds sounds;
    Speaker speaker;
};

/// A duel over a link, as the guest hears it.
struct HeardDuel : Ear
{
    HeardDuel()
    {
        QObject::connect(&game, &GameController::viewChanged, &matchSounds, &MatchSounds::setView);
        QObject::connect(&game, &GameController::happened, &matchSounds, &MatchSounds::hear);
        QObject::connect(&game, &GameController::finished, &matchSounds, &MatchSounds::announceOutcome);
        start();
    }

    void start()
    {
        table.start();
        table.clock.advance(100ms);
    }

    Sounds after(MatchClient &client, const Action &action)
    {
        sounds.clear();
        client.act(action);
        table.clock.advance(1s);
        return heard();
    }

    Table table{20ms};
    QTemporaryDir temporary;
    DataFolder folder{temporary.path()};
    GameController game{table.guest(), folder};
    MatchSounds matchSounds{speaker};
};

/// What blue hears of one command.
Sounds hearCommand(Duel &duel, SeatIndex seat, const Action &action)
{
    Ear ear;
    MatchSounds sounds(ear.speaker);
    sounds.setView(duel.match.viewAt(blue, 1s));
    const Events events = duel.match.apply({1s, 1s, seat, action});
    sounds.setView(duel.match.viewAt(blue, 1s));
    sounds.hear(visibleEvents(events, blue));
    return ear.heard();
}

struct HeardPractice : Ear
{
    explicit HeardPractice(Checking checking) { game.setChecking(checking); }

    Sounds after(action::Place place, Tool tool = Tool::Digit)
    {
        game.write({place.cell}, tool, place.digit);
        return heard();
    }

    FakeClock clock;
    QTemporaryDir temporary;
    DataFolder folder{temporary.path()};
    Settings settings{folder};
    PracticeController game{clock, folder, settings,
                            std::make_unique<SaveFile>(folder, SaveHeader{gridOf(exampleLine), {}})};
    PracticeSounds practiceSounds{speaker, game};
};

/// The first row of the example lacks 5, 6, 7, 4 and 3.
constexpr std::array<Cell, 5> firstRowGaps{Cell(0, 1), Cell(0, 2), Cell(0, 3), Cell(0, 5), Cell(0, 8)};
/// Wrong, though it clashes with nothing.
constexpr action::Place hiddenSlip{Cell(0, 3), Digit(3)};

} // namespace

class SoundTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup()
    {
        qunsetenv("SDL_AUDIODRIVER");
        qunsetenv("SDL_DISKAUDIOFILE");
    }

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

    void aDuelIsHeard()
    {
        using enum Sound;
        HeardDuel duel;
        MatchClient &self = duel.table.guest();
        MatchClient &rival = duel.table.host();
        QCOMPARE(duel.heard(), (Sounds{Tick, Tick, Tick, Go}));
        QCOMPARE(duel.after(self, action::Jot{Cell(0, 2), Digit(5)}), Sounds{Jot});
        QCOMPARE(duel.after(rival, action::Jot{Cell(0, 2), Digit(5)}), Sounds{});
        for (const Cell cell : std::span(firstRowGaps).first(4)) {
            QCOMPARE(duel.after(self, rightMove(cell)).at(0), Correct);
            QCOMPARE(duel.after(rival, rightMove(cell)).at(0), OthersCorrect);
        }
        QCOMPARE(duel.after(self, rightMove(firstRowGaps.back())), (Sounds{Correct, Line}));
        QCOMPARE(duel.after(rival, rightMove(firstRowGaps.back())), (Sounds{OthersCorrect, OthersLine}));
        QCOMPARE(duel.after(self, rightMove(firstRowGaps.back())), Sounds{Refusal});
        QCOMPARE(duel.after(rival, rightMove(firstRowGaps.back())), Sounds{});
        QCOMPARE(duel.after(self, wrongMove(Cell(8, 0))), Sounds{Mistake});
        QCOMPARE(duel.after(rival, wrongMove(Cell(8, 0))), Sounds{OthersMistake});
        QCOMPARE(duel.after(rival, action::Resign{}), Sounds{Win});

        duel.start();
        QCOMPARE(duel.heard(), (Sounds{Tick, Tick, Tick, Go}));
        QCOMPARE(duel.after(self, action::Resign{}), Sounds{Lose});
    }

    void timeRunningOutIsHeard()
    {
        using enum Sound;
        HeardDuel duel;
        duel.sounds.clear();
        duel.table.clock.advance(defaultTimeLimit - 31s);
        QCOMPARE(duel.heard(), Sounds{});
        duel.table.clock.advance(1s);
        QCOMPARE(duel.heard(), Sounds{Hurry});
        duel.table.clock.advance(35s);
        QCOMPARE(duel.heard(), (Sounds{Tick, Tick, Tick, Tick, Tick, Draw}));
    }

    void eachAbilityHasItsOwnSound()
    {
        std::set<Sound> distinct;
        for (const AbilityRule &rule : abilityRules) {
            Duel duel{Match(exampleSetup({rule.ability}))};
            duel.earn(costOf(rule.tier), red);
            // Losing these to Erase or Blind must not sound like jotting.
            duel.play(0ms, blue, action::Jot{Cell(0, 1), Digit(5)});
            const Sounds sounds = hearCommand(duel, red, action::UseAbility{rule.ability, Digit(1)});
            QVERIFY(!sounds.empty() && std::ranges::count(sounds, Sound::Jot) == 0);
            distinct.insert(sounds.front());
        }
        QCOMPARE(distinct.size(), abilityRules.size());
    }

    void aBlockIsHeardInPlaceOfTheAbility()
    {
        Duel duel;
        duel.earn(30, blue);
        duel.earn(15, red);
        QCOMPARE(hearCommand(duel, blue, action::UseAbility{Ability::Shield}), Sounds{Sound::Shield});
        QCOMPARE(hearCommand(duel, red, action::UseAbility{Ability::Peek}), Sounds{Sound::Blocked});
    }

    void practiceKeepsHiddenErrorsSecret()
    {
        for (const Checking checking : {Checking::OnRequest, Checking::Clashes, Checking::Delayed}) {
            HeardPractice practice(checking);
            QCOMPARE(practice.after(hiddenSlip), Sounds{Sound::Entry});
            for (const Cell cell : firstRowGaps)
                QCOMPARE(practice.after(rightMove(cell)), Sounds{Sound::Entry});
        }
    }

    void practiceSoundsErrorsAsTheyShow()
    {
        HeardPractice delayed(Checking::Delayed);
        delayed.after(rightMove(Cell(0, 8)));
        delayed.clock.advance(4s);
        QCOMPARE(delayed.after(hiddenSlip), Sounds{Sound::Entry});
        delayed.clock.advance(4s);
        QCOMPARE(delayed.heard(), Sounds{Sound::Mistake});

        HeardPractice clashes(Checking::Clashes);
        QCOMPARE(clashes.after({Cell(0, 1), Digit(8)}), Sounds{Sound::Mistake});

        HeardPractice asked(Checking::OnRequest);
        asked.game.check();
        asked.game.write({hiddenSlip.cell}, Tool::Digit, hiddenSlip.digit);
        asked.game.check();
        QCOMPARE(asked.heard(), (Sounds{Sound::Correct, Sound::Entry, Sound::Mistake}));
    }

    void aPracticeGameIsHeard()
    {
        using enum Sound;
        HeardPractice practice(Checking::AtOnce);
        QCOMPARE(practice.after(hiddenSlip, Tool::Centre), Sounds{Jot});
        QCOMPARE(practice.after(hiddenSlip), Sounds{Mistake});
        QCOMPARE(practice.after({hiddenSlip.cell, Digit(1)}), Sounds{Mistake});
        practice.game.erase({hiddenSlip.cell});
        practice.game.askForHint(Rung::Where, std::nullopt);
        QCOMPARE(practice.heard(), (Sounds{Removal, Hint}));
        QCOMPARE(practice.after(rightMove(firstRowGaps.back())), Sounds{Correct});
        for (const Cell cell : std::span(firstRowGaps).first(3))
            practice.after(rightMove(cell));
        QCOMPARE(practice.after(rightMove(firstRowGaps[3])), (Sounds{Correct, Line}));

        Sounds last;
        for (const Cell cell : toGrid(practice.game.game().board()).emptyCells())
            last = practice.after(rightMove(cell));
        QCOMPARE(last, Sounds{Solved});
    }

    void noDeviceIsNoError()
    {
        qputenv("SDL_AUDIODRIVER", "nonexistent");
        Ear ear;
        ear.speaker.play(Sound::Click);
        ear.speaker.open();
        ear.speaker.setVolumes(onlyEffects);
        ear.speaker.play(Sound::Chat);
        QVERIFY(!ear.speaker.hasDevice() && ear.speaker.isPaused());
        QCOMPARE(ear.heard(), (Sounds{Sound::Click, Sound::Chat}));
    }

#ifdef SUDODUEL_SDL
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
#endif
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
