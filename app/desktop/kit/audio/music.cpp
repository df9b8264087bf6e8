#include "app/desktop/kit/audio/music.h"

#include <algorithm>

namespace sudoduel {
namespace {

using namespace pitch;

constexpr int beatsPerBar = 4;
constexpr Millis beatLength = 900ms;
constexpr Millis barLength = beatsPerBar * beatLength;
constexpr int rest = 0;

/// A bass note, and three notes that are played one after another above it.
using Chord = std::array<int, 4>;
constexpr Chord cMajor{c(3), g(3), c(4), e(4)};
constexpr Chord dMinor{d(3), a(3), c(4), f(4)};
constexpr Chord eMinor{e(3), g(3), b(3), e(4)};
constexpr Chord fMajor{f(2), a(3), c(4), f(4)};
constexpr Chord gMajor{g(2), g(3), b(3), d(4)};
constexpr Chord aMinor{a(2), a(3), c(4), e(4)};

struct Bar
{
    Chord chord;
    std::array<int, beatsPerBar> tune;
};

/// Slow and sparse, so that a player can think over it.
constexpr std::array<Bar, 16> score{{
    {cMajor, {e(5), rest, rest, d(5)}},
    {aMinor, {c(5), rest, rest, rest}},
    {fMajor, {a(4), rest, c(5), e(5)}},
    {gMajor, {d(5), rest, rest, rest}},
    {cMajor, {e(5), rest, g(5), e(5)}},
    {aMinor, {c(5), rest, rest, a(4)}},
    {dMinor, {d(5), rest, c(5), a(4)}},
    {gMajor, {g(4), rest, rest, rest}},
    {fMajor, {rest, rest, a(4), c(5)}},
    {eMinor, {b(4), rest, g(4), rest}},
    {dMinor, {rest, rest, a(4), d(5)}},
    {aMinor, {e(5), rest, c(5), rest}},
    {fMajor, {a(4), rest, c(5), rest}},
    {gMajor, {d(5), rest, e(5), d(5)}},
    {cMajor, {c(5), rest, rest, rest}},
    {gMajor, {rest, rest, rest, rest}},
}};

using BarNotes = std::array<Note, std::tuple_size_v<Chord> + beatsPerBar>;

constexpr BarNotes notesOf(const Bar &bar)
{
    BarNotes notes{{
        {0ms, barLength + beatLength, Timbre::Pad, bar.chord[0], 0.13F},
        {beatLength / 2, 3 * beatLength, Timbre::Wood, bar.chord[1], 0.09F},
        {beatLength, 3 * beatLength, Timbre::Wood, bar.chord[2], 0.08F},
        {3 * beatLength / 2, 3 * beatLength, Timbre::Wood, bar.chord[3], 0.08F},
    }};
    for (int beat = 0; beat < beatsPerBar; ++beat) {
        if (bar.tune[beat] != rest)
            notes[bar.chord.size() + beat] = {beat * beatLength, 3 * beatLength, Timbre::Bell, bar.tune[beat],
                                              0.11F};
    }
    return notes;
}

constexpr std::array<BarNotes, score.size()> notesByBar = [] {
    std::array<BarNotes, score.size()> notes{};
    std::ranges::transform(score, notes.begin(), notesOf);
    return notes;
}();

} // namespace

Millis musicLength()
{
    return std::ssize(score) * barLength;
}

void addMusic(Millis time, SampleBlock &block)
{
    // No note rings on beyond the bar after its own.
    const std::size_t bar = time % musicLength() / barLength;
    const std::size_t barBefore = (bar + score.size() - 1) % score.size();
    addNotes(notesByBar[bar], time % barLength, block);
    addNotes(notesByBar[barBefore], time % barLength + barLength, block);
}

} // namespace sudoduel
