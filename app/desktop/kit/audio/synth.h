#pragma once

#include "core/vocabulary.h"

#include <array>
#include <cstdint>
#include <span>

namespace sudoduel {

constexpr int sampleRate = 48'000;

/// One millisecond of mono sound, in which full scale is 1.
using SampleBlock = std::array<float, sampleRate / 1000>;

/// The notes of C major, the key of all our sound, as MIDI numbers. Middle C is c(4).
namespace pitch {

// clang-format off
constexpr int c(int octave) { return 12 * (octave + 1); }
constexpr int d(int octave) { return c(octave) + 2; }
constexpr int e(int octave) { return c(octave) + 4; }
constexpr int f(int octave) { return c(octave) + 5; }
constexpr int g(int octave) { return c(octave) + 7; }
constexpr int a(int octave) { return c(octave) + 9; }
constexpr int b(int octave) { return c(octave) + 11; }
// clang-format on

} // namespace pitch

enum class Timbre : std::uint8_t { Bell, Wood, Reed, Metal, Pad, Chalk, Wind };

/// It rises from silence and is silent again after `length`, so notes never click.
struct Note
{
    Millis start{};
    Millis length{};
    Timbre timbre = Timbre::Bell;
    int pitch = 0;
    /// The amplitude of its lowest partial.
    float level = 0;
    /// How many semitones it slides by over its length.
    int slide = 0;
};

/// Adds the millisecond of `notes` that begins at `time`. Keeps no state and allocates nothing, so it
/// may run on the sound device's thread.
void addNotes(std::span<const Note> notes, Millis time, SampleBlock &block);

/// When the last of them ends.
Millis lengthOf(std::span<const Note> notes);

} // namespace sudoduel
