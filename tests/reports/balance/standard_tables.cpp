#include "tests/reports/balance/standard_tables.h"

#include "tests/reports/balance/guessers.h"

#include <algorithm>
#include <cstdio>

namespace sudoduel::test {
namespace {

constexpr std::array<Pace, 4> paces{2500ms, 5000ms, 7500ms, 10'000ms};
constexpr std::array<Pace, 3> abilityPaces{2500ms, 5000ms, 10'000ms};
constexpr auto evenPairings = std::to_array<std::pair<Pace, Pace>>(
    {{2500ms, 5s}, {3750ms, 7500ms}, {5s, 10s}, {7500ms, 15s}, {2s, 8s}, {2500ms, 10s}, {4s, 16s}});
constexpr Millis firstAbilityTarget = 45s;

double secondsOf(Millis time)
{
    return std::chrono::duration<double>(time).count();
}

void printHeading(const char *title, std::span<const Pace> columns)
{
    std::printf("\n| %s |", title);
    for (const Pace pace : columns)
        std::printf(" %g s |", secondsOf(pace));
    std::printf("\n|---|");
    for (std::size_t column = 0; column < columns.size(); ++column)
        std::printf("---|");
    std::puts("");
}

void printRow(std::string_view title, const char *unit, const std::function<double(Pace)> &figure)
{
    std::printf("| %s |", std::string(title).c_str());
    for (const Pace pace : paces)
        std::printf(" %.0f%s |", figure(pace), unit);
    std::puts("");
    std::fflush(stdout);
}

struct Mean
{
    double total = 0;
    int count = 0;

    void add(double value)
    {
        total += value;
        ++count;
    }
    double value() const { return total / count; }
};

struct MatchFigures
{
    Mean cells, limit, length, finished, firstAbility, firstInTime, uses, mistakes;

    void add(const Bout &bout)
    {
        const Replay &replay = bout.replay;
        const auto isUse = [&bout](const Command &command) {
            return command.seat == bout.seat && isA<action::UseAbility>(command.action);
        };
        const auto first = std::ranges::find_if(replay.commands, isUse);
        const Millis firstAt = first == replay.commands.end() ? bout.outcome.at : first->at;
        cells.add(replay.setup.puzzles[replay.setup.seats[bout.seat].puzzle].emptyCells().size());
        limit.add(secondsOf(replay.setup.limit));
        length.add(secondsOf(bout.outcome.at));
        finished.add(bout.outcome.reason == EndReason::Solved ? 100 : 0);
        firstAbility.add(secondsOf(firstAt));
        firstInTime.add(firstAt <= firstAbilityTarget ? 100 : 0);
        uses.add(static_cast<double>(std::ranges::count_if(replay.commands, isUse)));
        mistakes.add(bout.mistakes);
    }
};

/// A side that brings this in the tier, or nothing, and random abilities in the others.
Side bringing(const Model &model, Pace pace, Tier tier, std::optional<Ability> ability)
{
    return {model, pace, [=](Loadout random) {
                Loadout loadout;
                for (const Tier each : allTiers) {
                    if (const std::optional<Ability> choice = each == tier ? ability : random.in(each))
                        loadout.choose(*choice);
                }
                return loadout;
            }};
}

using AbilityRates = std::array<Mean, abilityRules.size()>;

AbilityRates ratesInTier(Arena &arena, const Model &model, Pace pace)
{
    AbilityRates rates{};
    for (const AbilityRule &one : abilityRules) {
        for (const AbilityRule &other : abilityRules) {
            if (one.tier != other.tier || one.ability >= other.ability)
                continue;
            const double rate = arena.winRate(bringing(model, pace, one.tier, one.ability),
                                              bringing(model, pace, one.tier, other.ability));
            rates[indexOf(one.ability)].add(rate);
            rates[indexOf(other.ability)].add(100 - rate);
        }
    }
    return rates;
}

/// The first side guesses.
void printGuesser(Arena &arena, const GuessingStyle &style, const Side &one, const Side &honest)
{
    int guessedCells = 0;
    const Model guessing = [&](Pace pace, std::uint64_t seed) {
        return guesser(style, pace, one.model(pace, seed), ~seed, guessedCells);
    };
    Mean wins;
    Mean mistakes;
    arena.play({guessing, one.pace}, honest, Fairness::Even, [&](const Bout &bout) {
        wins.add(100 * bout.scoreOf(bout.seat));
        mistakes.add(bout.mistakes);
    });
    std::printf(" %.0f %%, %.1f, %.1f |", wins.value(), 1.0 * guessedCells / wins.count, mistakes.value());
    std::fflush(stdout);
}

} // namespace

void reportMatches(Arena &arena, const Model &model)
{
    std::map<Pace, MatchFigures> figures;
    for (const Pace pace : paces)
        arena.play({model, pace}, {model, pace}, Fairness::Level,
                   [&](const Bout &bout) { figures[pace].add(bout); });
    const auto row = [&figures](std::string_view title, const char *unit, Mean MatchFigures::*mean,
                                int times = 1) {
        printRow(title, unit, [&](Pace pace) { return times * (figures[pace].*mean).value(); });
    };
    printHeading("Seconds a cell", paces);
    row("Cells to fill", "", &MatchFigures::cells);
    row("Time limit", " s", &MatchFigures::limit);
    row("A match takes", " s", &MatchFigures::length);
    row("Duels that anyone finishes in time", " %", &MatchFigures::finished);
    row("First ability, after", " s", &MatchFigures::firstAbility);
    row("Players who use one within 45 s", " %", &MatchFigures::firstInTime);
    row("Abilities that a player uses", "", &MatchFigures::uses);
    row("A player's mistakes in ten matches", "", &MatchFigures::mistakes, 10);
    printRow("Never spending a point beats spending", " %", [&](Pace pace) {
        return arena.winRate({model, pace, [](Loadout) { return Loadout(); }}, {model, pace});
    });
}

void reportGuessers(Arena &arena, const Model &model)
{
    std::puts("\nEach cell: the guesser's wins, the cells that it guesses at in a match, and its mistakes.");
    printHeading("A guesser against an honest player", paces);
    for (const GuessingStyle &style : guessingStyles()) {
        std::printf("| %s |", std::string(style.name).c_str());
        for (const Pace pace : paces)
            printGuesser(arena, style, {model, pace}, {model, pace});
        std::puts("");
    }
    std::puts("\n| The slower player guesses, in an even match | 5 s against 2.5 s | 10 s against 5 s | 10 s "
              "against 2.5 s |\n|---|---|---|---|");
    for (const GuessingStyle &style : guessingStyles()) {
        std::printf("| %s |", std::string(style.name).c_str());
        for (const auto &[slow, fast] : {std::pair<Pace, Pace>{5s, 2500ms}, {10s, 5s}, {10s, 2500ms}})
            printGuesser(arena, style, {model, slow}, {model, fast});
        std::puts("");
    }
}

void reportAbilities(Arena &arena, const Model &model)
{
    printHeading("Wins in its tier (and against an empty slot)", abilityPaces);
    std::map<Pace, AbilityRates> inTier;
    for (const Pace pace : abilityPaces)
        inTier[pace] = ratesInTier(arena, model, pace);
    for (const AbilityRule &rule : abilityRules) {
        std::printf("| %s |", std::string(rule.id).c_str());
        for (const Pace pace : abilityPaces)
            std::printf(" %.1f %% (%.1f %%) |", inTier[pace][indexOf(rule.ability)].value(),
                        arena.winRate(bringing(model, pace, rule.tier, rule.ability),
                                      bringing(model, pace, rule.tier, std::nullopt)));
        std::puts("");
        std::fflush(stdout);
    }
}

void reportFairness(Arena &arena, const Model &model)
{
    printHeading("In a level match, against one who takes", paces);
    printRow("A player who is 20 % faster wins", " %",
             [&](Pace pace) { return arena.winRate({model, pace * 100 / 120}, {model, pace}); });
    std::puts("\n| In an even match | The faster player wins | Once paces are learned | Finished in time | A "
              "match takes |\n|---|---|---|---|---|");
    for (const auto &[fast, slow] : evenPairings) {
        Mean wins;
        MatchFigures figures;
        arena.play({model, fast}, {model, slow}, Fairness::Even, [&](const Bout &bout) {
            wins.add(100 * bout.scoreOf(bout.seat));
            figures.add(bout);
        });
        std::printf("| %g s against %g s | %.0f %% | %.0f %% | %.0f %% | %.0f s |\n", secondsOf(fast),
                    secondsOf(slow), wins.value(), arena.winRateOnceLearned({model, fast}, {model, slow}),
                    figures.finished.value(), figures.length.value());
    }
}

} // namespace sudoduel::test
