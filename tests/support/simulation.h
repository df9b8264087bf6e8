#pragma once

#include "core/bot/bot.h"
#include "core/match/match.h"

#include <functional>

namespace sudoduel::test {

using Player = std::function<BotDecision(const SeatView &)>;

Player botPlayer(BotSkill skill, std::uint64_t seed);
/// Tries the digits from 1 to 9 in each cell in turn, ten keys a second.
Player guessingPlayer();

/// A duel on a puzzle drawn from `seed`.
Setup duelSetup(std::uint64_t seed, Loadout red, Loadout blue);
/// Plays to the end, with no delay between the players and the rules.
Replay simulate(const Setup &setup, std::vector<Player> players);

/// The share of `matches` seeded duels, with random loadouts and alternating seats, that `one` wins.
using PlayerMaker = std::function<Player(std::uint64_t seed)>;
double winRate(const PlayerMaker &one, const PlayerMaker &other, int matches);
PlayerMaker botsOfLevel(int level);

} // namespace sudoduel::test
