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
/// As many seats as the mode takes, on alternate teams, with puzzles drawn from `seed`. In a contest they
/// have random loadouts.
Setup modeSetup(Mode mode, std::uint64_t seed);
/// Plays to the end, with no delay between the players and the rules.
Replay simulate(const Setup &setup, std::vector<Player> players);
/// With a bot of this level in every seat.
Replay simulateBots(const Setup &setup, int level);

using PlayerMaker = std::function<Player(std::uint64_t seed)>;
/// The share of `matches` seeded matches for two, with random loadouts and alternating seats, that `one`
/// wins.
double winRate(const PlayerMaker &one, const PlayerMaker &other, int matches, Mode mode = Mode::Duel);
PlayerMaker botsOfLevel(int level);

} // namespace sudoduel::test
