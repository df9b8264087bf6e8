#include "app/desktop/kit/audio/recipes.h"

#include <map>
#include <vector>

namespace sudoduel {
namespace {

using Recipes = std::map<Sound, std::vector<Note>>;

Recipes allRecipes()
{
    using namespace pitch;
    using enum Timbre;
    // Good news rises and bad news falls, and what is heard most often is shortest and softest.
    Recipes recipes{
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
        // A blow that rings off a shield.
        {Sound::Blocked,
         {{0ms, 60ms, Chalk, c(6), 0.14F}, {0ms, 750ms, Metal, g(5), 0.26F}, {0ms, 200ms, Wood, g(3), 0.3F}}},
        // News of the race comes with a move, so it waits for that move's own sound.
        {Sound::Lead,
         {{420ms, 140ms, Reed, g(4), 0.14F},
          {530ms, 140ms, Reed, c(5), 0.14F},
          {640ms, 480ms, Reed, e(5), 0.15F}}},
        {Sound::OthersLead, {{320ms, 200ms, Reed, e(4), 0.12F}, {500ms, 480ms, Reed, b(3), 0.13F}}},
        // A bell for the last lap.
        {Sound::LastCells,
         {{420ms, 250ms, Metal, c(6), 0.14F},
          {560ms, 250ms, Metal, c(6), 0.14F},
          {700ms, 700ms, Metal, c(6), 0.16F}}},
        // A heartbeat.
        {Sound::OthersLastCells,
         {{320ms, 170ms, Wood, e(3), 0.42F},
          {490ms, 240ms, Wood, c(3), 0.42F},
          {970ms, 170ms, Wood, e(3), 0.42F},
          {1140ms, 240ms, Wood, c(3), 0.42F}}},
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
    for (const AbilityRule &rule : abilityRules)
        recipes[soundOf(rule.ability)] = notesOf(rule.ability);
    return recipes;
}

} // namespace

std::span<const Note> recipeOf(Sound sound)
{
    static const Recipes recipes = allRecipes();
    return recipes.at(sound);
}

} // namespace sudoduel
