#include "app/desktop/kit/audio/synth.h"

#include "core/puzzle/random.h"

#include <algorithm>
#include <cmath>

namespace sudoduel {
namespace {

constexpr int samplesPerBlock = std::tuple_size_v<SampleBlock>;
/// Below one step of 16-bit sound, and so not worth computing.
constexpr float inaudible = 1e-5F;

struct Partial
{
    /// Of the note's frequency.
    double multiple = 0;
    float level = 0;
    /// The share of the note still to come is raised to this power: the higher, the sooner it dies.
    int decay = 0;
};

struct Instrument
{
    Millis attack;
    std::array<Partial, 3> partials;
    /// Shakes each partial's level at random, which smears it into a band of noise.
    bool noisy = false;
};

/// In the order of Timbre.
constexpr std::array<Instrument, 7> instruments{{
    {5ms, {{{1, 1, 3}, {2, 0.25F, 6}, {3, 0.08F, 10}}}},
    {3ms, {{{1, 1, 4}, {4, 0.18F, 14}}}},
    {12ms, {{{1, 1, 1}, {2, 0.35F, 2}, {3, 0.25F, 2}}}},
    {2ms, {{{1, 1, 3}, {2.76, 0.4F, 5}, {5.4, 0.15F, 9}}}},
    {450ms, {{{1, 1, 1}, {2, 0.2F, 2}}}},
    {4ms, {{{1, 1, 2}, {1.4, 0.7F, 2}, {1.9, 0.4F, 3}}}, true},
    {110ms, {{{1, 1, 1}, {1.5, 0.6F, 1}, {2.2, 0.3F, 2}}}, true},
}};

/// In cycles per millisecond.
double frequencyOf(int key)
{
    return 0.44 * std::exp2((key - pitch::a(4)) / 12.0);
}

/// The sine of a number of cycles that is not negative, to within a thousandth. Unlike std::sin, it
/// lets the compiler work on several samples at once.
float sineOf(float cycles)
{
    const float angle = 1 - 2 * (cycles - static_cast<float>(static_cast<int>(cycles)));
    const float square = angle * angle;
    return angle * (1 - square) * (3.14131F + square * (-2.00001F + square * 0.43937F));
}

float levelOf(const Note &note, const Instrument &instrument, const Partial &partial, Millis age)
{
    using Fraction = std::chrono::duration<float, std::milli>;
    const float risen = std::min(Fraction(age) / instrument.attack, 1.0F);
    const float toCome = 1 - Fraction(age) / note.length;
    float level = note.level * partial.level * risen * risen * (3 - 2 * risen);
    for (int power = 0; power < partial.decay; ++power)
        level *= toCome;
    if (instrument.noisy) {
        Random random(static_cast<std::uint64_t>(age.count() * 1000 + std::lround(partial.multiple * 100)));
        level *= static_cast<float>(random.between(-1000, 1000)) / 1000;
    }
    return level;
}

void addNote(const Note &note, Millis age, SampleBlock &block)
{
    const double frequency = frequencyOf(note.pitch);
    const double acceleration = note.slide == 0 ? 0
                                                : (frequencyOf(note.pitch + note.slide) - frequency)
                                                      / static_cast<double>(note.length.count());
    const auto time = static_cast<double>(age.count());
    const double cyclesSoFar = (frequency + acceleration * time / 2) * time;
    const double cyclesInBlock = frequency + acceleration * (time + 0.5);

    const Instrument &instrument = instruments[indexOf(note.timbre)];
    for (const Partial &partial : instrument.partials) {
        const float level = levelOf(note, instrument, partial, age);
        const float nextLevel = levelOf(note, instrument, partial, age + 1ms);
        if (std::abs(level) + std::abs(nextLevel) < inaudible)
            continue;
        // Whole cycles go before the phase becomes a float, which could not hold both.
        const double cycles = cyclesSoFar * partial.multiple;
        const auto phase = static_cast<float>(cycles - std::floor(cycles));
        const auto phaseStep = static_cast<float>(cyclesInBlock * partial.multiple / samplesPerBlock);
        const float levelStep = (nextLevel - level) / samplesPerBlock;
        for (int index = 0; index < samplesPerBlock; ++index) {
            const auto steps = static_cast<float>(index);
            block[index] += (level + levelStep * steps) * sineOf(phase + phaseStep * steps);
        }
    }
}

} // namespace

void addNotes(std::span<const Note> notes, Millis time, SampleBlock &block)
{
    for (const Note &note : notes) {
        if (time >= note.start && time < note.start + note.length)
            addNote(note, time - note.start, block);
    }
}

Millis lengthOf(std::span<const Note> notes)
{
    Millis end{};
    for (const Note &note : notes)
        end = std::max(end, note.start + note.length);
    return end;
}

} // namespace sudoduel
