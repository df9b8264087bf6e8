#include "tests/support/simulation.h"

#include "core/bot/ability_choice.h"
#include "core/match/turn_order.h"
#include "core/sudoku/fill_level.h"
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

Setup modeSetup(Mode mode, std::uint64_t seed)
{
    const ModeRule &rule = ruleOf(mode);
    Setup setup{mode,
                {rule.play == Play::Scored ? puzzleAt(FillLevel::Forty, seed) : duelPuzzle(seed)},
                seed,
                standardLimitOf(mode)};
    Random random(seed);
    for (SeatIndex seat = 0; seat < rule.mostSeats; ++seat) {
        const int puzzle = rule.isContest() ? seat / rule.teams : 0;
        if (puzzle == std::ssize(setup.puzzles))
            setup.puzzles.push_back(duelPuzzle(random.next()));
        setup.seats.push_back({"Seat " + std::to_string(seat), seat % rule.teams,
                               rule.isContest() ? randomLoadout(random) : Loadout(), puzzle});
    }
    return setup;
}

Replay simulate(const Setup &setup, std::vector<Player> players)
{
    Replay replay{setup, {}};
    Match match(setup);
    std::vector<Millis> wakeAt(players.size());
    const auto play = [&](const Command &command) {
        replay.commands.push_back(command);
        match.apply(command);
        if (isA<action::UseAbility>(command.action) || match.state().rule().hasTurns())
            std::ranges::fill(wakeAt, command.at + 1ms);
    };
    for (;;) {
        const auto seat = static_cast<SeatIndex>(std::ranges::min_element(wakeAt) - wakeAt.begin());
        const Millis now = wakeAt[seat];
        if (const std::optional<Command> timeOut = nextTimeOut(match.state());
            timeOut && timeOut->at <= now) {
            play(*timeOut);
            continue;
        }
        if (match.outcomeAt(now))
            return replay;
        const BotDecision decision = players[seat](match.viewAt(seat, now));
        wakeAt[seat] = decision.wakeAt;
        if (decision.action)
            play({now, now, seat, *decision.action});
    }
}

Replay simulateBots(const Setup &setup, int level)
{
    Random random(setup.seed);
    std::vector<Player> players(setup.seats.size());
    std::ranges::generate(players, [&] { return botsOfLevel(level)(random.next()); });
    return simulate(setup, players);
}

double winRate(const PlayerMaker &one, const PlayerMaker &other, int matches, Mode mode)
{
    Random random(2026);
    int wins = 0;
    for (int index = 0; index < matches; ++index) {
        const SeatIndex seat = index % 2;
        std::vector<Player> players{one(random.next()), other(random.next())};
        std::swap(players[0], players[seat]);
        const Loadout red = randomLoadout(random);
        const Setup setup =
            mode == Mode::Duel ? duelSetup(index, red, randomLoadout(random)) : modeSetup(mode, index);
        wins += Match::after(simulate(setup, players)).finalOutcome().winner == seat ? 1 : 0;
    }
    return static_cast<double>(wins) / matches;
}

PlayerMaker botsOfLevel(int level)
{
    return [level](std::uint64_t seed) { return botPlayer(skillOfLevel(level), seed); };
}

} // namespace sudoduel::test
