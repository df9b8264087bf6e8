#include "tests/reports/balance/classic_tables.h"

#include "core/bot/ability_choice.h"
#include "tests/support/simulation.h"

#include <algorithm>
#include <cstdio>

namespace sudoduel::test {
namespace {

constexpr int matchesPerPairing = 1000;
constexpr int abilityMatches = 9000;

/// With no opponent, no abilities and no time limit.
double meanSecondsAlone(int level)
{
    const Player idle = [](const SeatView &) { return BotDecision{std::nullopt, Millis::max()}; };
    Millis total{};
    for (int seed = 0; seed < matchesPerPairing; ++seed) {
        Setup setup = duelSetup(seed, {}, {});
        setup.limit = 1h;
        total +=
            Match::after(simulate(setup, {botPlayer(skillOfLevel(level), seed), idle})).finalOutcome().at;
    }
    return std::chrono::duration<double>(total).count() / matchesPerPairing;
}

void reportLevels()
{
    std::puts("| Level | Solves alone in | Beats the level below |\n|---|---|---|");
    for (int level = lowestBotLevel; level <= highestBotLevel; ++level) {
        std::printf("| %d | %.0f s |", level, meanSecondsAlone(level));
        if (level > lowestBotLevel)
            std::printf(" %.1f %%",
                        100 * winRate(botsOfLevel(level), botsOfLevel(level - 1), matchesPerPairing));
        std::puts(" |");
    }
    const double rate =
        winRate(botsOfLevel(1), [](std::uint64_t) { return guessingPlayer(); }, matchesPerPairing);
    std::printf("\nLevel 1 beats a seat that tries every digit in turn: %.1f %%\n\n", 100 * rate);
}

void reportTurns()
{
    std::puts("| Level | Beats the level below in Turns | In Sudokill |\n|---|---|---|");
    for (int level = lowestBotLevel + 1; level <= highestBotLevel; ++level) {
        std::printf("| %d |", level);
        for (const Mode mode : {Mode::Turns, Mode::Sudokill})
            std::printf(" %.1f %% |",
                        100 * winRate(botsOfLevel(level), botsOfLevel(level - 1), matchesPerPairing, mode));
        std::puts("");
    }
    std::puts("");
}

struct Tally
{
    int matches = 0;
    int wins = 0;
    int uses = 0;
};

/// Counts only the matches in which the other side did not bring the same ability.
void tallyAbilities(const Replay &replay, std::array<Tally, abilityRules.size()> &tallies)
{
    const std::optional<TeamIndex> winner = Match::after(replay).finalOutcome().winner;
    for (const SeatIndex seat : {0, 1}) {
        const Loadout ours = replay.setup.seats[seat].loadout;
        for (const AbilityRule &rule : abilityRules) {
            if (!ours.contains(rule.ability) || replay.setup.seats[1 - seat].loadout.contains(rule.ability))
                continue;
            Tally &tally = tallies[indexOf(rule.ability)];
            ++tally.matches;
            tally.wins += winner == seat ? 1 : 0;
            tally.uses +=
                static_cast<int>(std::ranges::count_if(replay.commands, [&](const Command &command) {
                    const auto *use = std::get_if<action::UseAbility>(&command.action);
                    return command.seat == seat && use && use->ability == rule.ability;
                }));
        }
    }
}

void reportAbilities()
{
    Random random(2026);
    std::array<Tally, abilityRules.size()> tallies{};
    for (int seed = 0; seed < abilityMatches; ++seed) {
        const Loadout red = randomLoadout(random);
        const Setup setup = duelSetup(seed, red, randomLoadout(random));
        tallyAbilities(simulate(setup, {botsOfLevel(3)(random.next()), botsOfLevel(3)(random.next())}),
                       tallies);
    }
    std::puts("| Ability | Matches | Uses per match | Wins |\n|---|---|---|---|");
    for (const AbilityTerms &terms : rulesetOf(RulesetId::Classic).abilities) {
        const AbilityRule &rule = ruleOf(terms.ability);
        const Tally &tally = tallies[indexOf(rule.ability)];
        std::printf("| %s | %d | %.1f | %.1f %% |\n", std::string(rule.id).c_str(), tally.matches,
                    1.0 * tally.uses / tally.matches, 100.0 * tally.wins / tally.matches);
    }
}

} // namespace

void reportClassic()
{
    reportLevels();
    reportTurns();
    reportAbilities();
}

} // namespace sudoduel::test
