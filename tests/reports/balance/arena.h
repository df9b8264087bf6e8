#pragma once

#include "core/match/deal.h"
#include "tests/support/simulation.h"

#include <map>

namespace sudoduel::test {

/// A model of a person.
using Model = std::function<Player(Pace, std::uint64_t seed)>;

/// The mean over duel puzzles, with nothing to hinder the player.
std::chrono::duration<double> timePerDuelCell(const PlayerMaker &player);

/// One side of a run of duels.
struct Side
{
    Model model;
    Pace pace{};
    /// Changes the random loadout that it would bring.
    std::function<Loadout(Loadout)> brings = [](Loadout loadout) { return loadout; };
};

/// A duel that has been played. The first side has `seat`.
struct Bout
{
    Replay replay;
    SeatIndex seat = 0;
    Outcome outcome;
    /// Of the first side.
    int mistakes = 0;

    /// 1 for a win of that seat, and a half for a draw.
    double scoreOf(SeatIndex one) const { return outcome.winner ? (outcome.winner == one ? 1 : 0) : 0.5; }
};

/// Plays seeded duels under the Standard rules, on the real engine and with real deals.
class Arena
{
public:
    /// Each run has `count` duels.
    explicit Arena(int count);

    /// Duels come in pairs, in which the sides swap seats, luck and random loadouts.
    void play(const Side &one, const Side &other, Fairness fairness,
              const std::function<void(const Bout &)> &note);
    /// Of the first side, in percent.
    double winRate(const Side &one, const Side &other, Fairness fairness = Fairness::Level);
    /// The same for one long series of even matches, which are dealt by the paces that the two have shown in
    /// it, as the game learns them. It is a tenth as long as a run, and its first matches do not count.
    double winRateOnceLearned(const Side &one, const Side &other) const;

private:
    /// Dealing takes longer than playing, so deals are used again.
    const Setup &dealOf(Pace first, Pace second, Fairness fairness, int number);

    int m_count;
    std::map<std::tuple<Pace, Pace, Fairness, int>, Setup> m_deals;
};

} // namespace sudoduel::test
