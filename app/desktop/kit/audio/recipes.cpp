#include "app/desktop/kit/audio/recipes.h"

#include <map>
#include <vector>

namespace sudoduel {

std::span<const Note> recipeOf(Sound sound)
{
    using namespace pitch;
    using enum Timbre;
    // Good news rises and bad news falls, and what is heard most often is shortest and softest.
    static const std::map<Sound, std::vector<Note>> recipes{
        {Sound::Click, {{0ms, 60ms, Wood, g(5), 0.22F}}},
        {Sound::Chat, {{0ms, 120ms, Wood, a(5), 0.25F}, {70ms, 200ms, Wood, e(5), 0.25F}}},
        // A doorbell.
        {Sound::Arrival, {{0ms, 450ms, Bell, g(5), 0.3F}, {180ms, 650ms, Bell, e(5), 0.3F}}},
        {Sound::Tick, {{0ms, 200ms, Wood, g(4), 0.45F}}},
        {Sound::Go,
         {{0ms, 650ms, Bell, c(5), 0.25F}, {0ms, 650ms, Bell, g(5), 0.18F}, {0ms, 500ms, Bell, c(6), 0.12F}}},
        {Sound::Hurry,
         {{0ms, 130ms, Wood, a(5), 0.35F},
          {130ms, 130ms, Wood, a(5), 0.35F},
          {260ms, 130ms, Wood, a(5), 0.35F},
          {390ms, 450ms, Bell, d(6), 0.28F}}},
        {Sound::Jot, {{0ms, 60ms, Chalk, g(6), 0.12F}}},
        {Sound::Entry, {{0ms, 130ms, Wood, d(5), 0.3F}, {0ms, 40ms, Chalk, c(6), 0.06F}}},
        {Sound::Removal, {{0ms, 130ms, Chalk, g(5), 0.16F, -7}}},
        {Sound::Correct, {{0ms, 220ms, Bell, g(5), 0.27F}, {55ms, 380ms, Bell, c(6), 0.27F}}},
        // Lines come with a correct digit, so they begin just after it.
        {Sound::Line,
         {{120ms, 350ms, Bell, e(5), 0.2F},
          {185ms, 350ms, Bell, g(5), 0.2F},
          {250ms, 400ms, Bell, c(6), 0.2F},
          {315ms, 650ms, Bell, e(6), 0.2F}}},
        {Sound::Mistake, {{0ms, 140ms, Reed, f(3), 0.27F}, {120ms, 300ms, Reed, d(3), 0.3F, -2}}},
        {Sound::Refusal, {{0ms, 100ms, Wood, a(3), 0.4F}, {95ms, 130ms, Wood, a(3), 0.35F}}},
        {Sound::OthersCorrect, {{0ms, 160ms, Wood, c(4), 0.17F}}},
        {Sound::OthersLine,
         {{90ms, 200ms, Wood, e(4), 0.16F},
          {170ms, 200ms, Wood, g(4), 0.16F},
          {250ms, 320ms, Wood, c(5), 0.16F}}},
        {Sound::OthersMistake, {{0ms, 200ms, Reed, a(3), 0.08F, -4}}},
        // A raised eyebrow.
        {Sound::Peek, {{0ms, 160ms, Bell, e(5), 0.28F, 5}, {170ms, 380ms, Bell, a(5), 0.28F, 7}}},
        // A swing there and back.
        {Sound::Rotate,
         {{0ms, 300ms, Wind, c(5), 0.22F, 12},
          {220ms, 340ms, Wind, c(6), 0.22F, -12},
          {0ms, 280ms, Reed, c(4), 0.12F, 7},
          {240ms, 300ms, Reed, g(4), 0.12F, -7}}},
        // One long stroke of a marker.
        {Sound::Redact, {{0ms, 650ms, Wind, g(6), 0.13F, -5}, {0ms, 650ms, Reed, a(2), 0.22F}}},
        // A chord that swells.
        {Sound::Shield,
         {{0ms, 900ms, Pad, c(4), 0.28F},
          {0ms, 900ms, Pad, g(4), 0.24F},
          {0ms, 900ms, Pad, c(5), 0.18F},
          {0ms, 500ms, Bell, g(5), 0.14F}}},
        // Everything twice.
        {Sound::Double,
         {{0ms, 140ms, Metal, c(5), 0.25F},
          {80ms, 220ms, Metal, c(6), 0.2F},
          {240ms, 140ms, Metal, c(5), 0.25F},
          {320ms, 450ms, Metal, c(6), 0.2F}}},
        // A sparkle.
        {Sound::Hint,
         {{0ms, 260ms, Bell, a(5), 0.17F},
          {60ms, 260ms, Bell, d(6), 0.17F},
          {120ms, 300ms, Bell, g(6), 0.15F},
          {180ms, 520ms, Bell, a(6), 0.13F}}},
        // Three rubs of a duster.
        {Sound::Erase,
         {{0ms, 170ms, Chalk, c(6), 0.24F, 5},
          {150ms, 170ms, Chalk, f(6), 0.24F, -5},
          {300ms, 260ms, Chalk, c(6), 0.24F, 5}}},
        // The lights go down.
        {Sound::Blind, {{0ms, 800ms, Reed, g(4), 0.2F, -19}, {0ms, 800ms, Wind, g(5), 0.12F, -19}}},
        // A latch, and then the bolt.
        {Sound::Lock,
         {{0ms, 50ms, Metal, e(6), 0.2F},
          {130ms, 320ms, Metal, e(4), 0.3F},
          {130ms, 260ms, Wood, e(3), 0.3F}}},
        // A blow that rings off a shield.
        {Sound::Blocked,
         {{0ms, 60ms, Chalk, c(6), 0.14F}, {0ms, 750ms, Metal, g(5), 0.26F}, {0ms, 200ms, Wood, g(3), 0.3F}}},
        {Sound::Win,
         {{0ms, 300ms, Bell, g(4), 0.27F},
          {130ms, 300ms, Bell, c(5), 0.27F},
          {260ms, 300ms, Bell, e(5), 0.27F},
          {390ms, 450ms, Bell, g(5), 0.27F},
          {650ms, 1300ms, Bell, c(6), 0.24F},
          {650ms, 1300ms, Bell, e(5), 0.16F},
          {400ms, 1500ms, Pad, c(4), 0.16F}}},
        {Sound::Lose,
         {{0ms, 500ms, Bell, e(5), 0.27F},
          {260ms, 500ms, Bell, c(5), 0.27F},
          {520ms, 1200ms, Bell, a(4), 0.27F},
          {300ms, 1400ms, Pad, a(3), 0.18F}}},
        {Sound::Draw,
         {{0ms, 450ms, Bell, d(5), 0.27F},
          {260ms, 1000ms, Bell, d(5), 0.22F},
          {260ms, 1000ms, Bell, g(4), 0.22F}}},
        {Sound::Solved,
         {{0ms, 400ms, Bell, c(5), 0.22F},
          {100ms, 400ms, Bell, d(5), 0.22F},
          {200ms, 400ms, Bell, e(5), 0.22F},
          {300ms, 400ms, Bell, g(5), 0.22F},
          {400ms, 500ms, Bell, a(5), 0.22F},
          {520ms, 1400ms, Bell, c(6), 0.24F},
          {200ms, 1700ms, Pad, c(4), 0.14F},
          {200ms, 1700ms, Pad, g(4), 0.1F}}},
    };
    return recipes.at(sound);
}

} // namespace sudoduel
