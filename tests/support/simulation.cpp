#include "tests/support/simulation.h"

#include "core/bot/ability_choice.h"
#include "core/sudoku/generator.h"

#include <algorithm>

namespace sudoduel::test {

Player botPlayer(BotSkill skill, std::uint64_t seed)
{
    return [bot = Bot(skill, seed)](const SeatView &view) mutable { return bot.think(view); };
}

Player guessingPlayer()
{
    return [cell = Cell(), tries = 0](const SeatView &view) mutable -> BotDecision {
        if (view.own().effects.freeze.contains(view.now))
            return {std::nullopt, view.own().effects.freeze.until};
        if (const Cell next = view.own().cellsThatAre(CellKind::Empty).first();
            std::exchange(cell, next) != next)
            tries = 0;
        return {action::Place{cell, Digit::fromIndex(tries++ % Digit::count)}, view.now + 100ms};
    };
}

Setup duelSetup(std::uint64_t seed, Loadout red, Loadout blue)
{
    return {Mode::Duel, {duelPuzzle(seed)}, seed, defaultTimeLimit, {{"Red", 0, red}, {"Blue", 1, blue}}};
}

Replay simulate(const Setup &setup, std::vector<Player> players)
{
    Replay replay{setup, {}};
    Match match(setup);
    std::vector<Millis> wakeAt(players.size());
    for (;;) {
        const auto seat = static_cast<SeatIndex>(std::ranges::min_element(wakeAt) - wakeAt.begin());
        const Millis now = wakeAt[seat];
        if (match.outcomeAt(now))
            return replay;
        const BotDecision decision = players[seat](match.viewAt(seat, now));
        wakeAt[seat] = decision.wakeAt;
        if (!decision.action)
            continue;
        replay.commands.push_back({now, now, seat, *decision.action});
        match.apply(replay.commands.back());
        if (std::holds_alternative<action::UseAbility>(*decision.action))
            std::ranges::fill(wakeAt, now + 1ms);
    }
}

double winRate(const PlayerMaker &one, const PlayerMaker &other, int matches)
{
    Random random(2026);
    int wins = 0;
    for (int index = 0; index < matches; ++index) {
        const SeatIndex seat = index % 2;
        std::vector<Player> players{one(random.next()), other(random.next())};
        std::swap(players[0], players[seat]);
        const Loadout red = randomLoadout(random);
        const Setup setup = duelSetup(index, red, randomLoadout(random));
        wins += Match::after(simulate(setup, players)).finalOutcome().winner == seat ? 1 : 0;
    }
    return static_cast<double>(wins) / matches;
}

PlayerMaker botsOfLevel(int level)
{
    return [level](std::uint64_t seed) { return botPlayer(skillOfLevel(level), seed); };
}

} // namespace sudoduel::test
