// Prints the tables of docs/balance.md, or with --only classic those of docs/bots.md.

#include "tests/reports/balance/classic_tables.h"
#include "tests/reports/balance/prober.h"
#include "tests/reports/balance/scanner.h"
#include "tests/reports/balance/standard_tables.h"

#include <charconv>
#include <cstdio>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct Options
{
    int count = 2000;
    /// Empty for all.
    std::string_view table;
    std::string_view model;
};

struct Table
{
    std::string_view id;
    void (*print)(Arena &, const Model &);
};

struct NamedModel
{
    std::string_view id;
    Player (*make)(Pace, std::uint64_t seed);
};

constexpr auto tables = std::to_array<Table>({
    {"matches", reportMatches},
    {"guessers", reportGuessers},
    {"abilities", reportAbilities},
    {"fairness", reportFairness},
});

/// Its chance of a slip is the same at every pace, so that a pace alone tells two walkers apart.
Player walkingPlayer(Pace pace, std::uint64_t seed)
{
    return botPlayer({.pace = pace, .mistakePercent = 3, .jotPercent = 10}, seed);
}

constexpr auto models = std::to_array<NamedModel>(
    {{"walker", walkingPlayer}, {"scanner", scanningPlayer}, {"prober", probingPlayer}});

std::optional<Options> readOptions(std::span<char *const> arguments)
{
    Options options;
    for (; arguments.size() >= 2; arguments = arguments.subspan(2)) {
        const std::string_view name = arguments[0];
        const std::string_view value = arguments[1];
        if (name == "--only" && (value == "classic" || std::ranges::count(tables, value, &Table::id) > 0))
            options.table = value;
        else if (name == "--model" && std::ranges::count(models, value, &NamedModel::id) > 0)
            options.model = value;
        else if (name != "--count"
                 || std::from_chars(value.begin(), value.end(), options.count)
                        != std::from_chars_result{value.end(), {}})
            return std::nullopt;
    }
    return arguments.empty() && options.count > 0 ? std::optional(options) : std::nullopt;
}

} // namespace

int main(int argc, char **argv)
{
    const std::optional<Options> options = readOptions(std::span(argv, argc).subspan(1));
    if (!options) {
        std::fputs("Usage: reports_balance [--count DUELS] [--model walker|scanner|prober]\n"
                   "                       [--only matches|guessers|abilities|fairness|classic]\n",
                   stderr);
        return 2;
    }
    if (options->table == "classic") {
        reportClassic();
        return 0;
    }
    Arena arena(options->count);
    for (const NamedModel &model : models) {
        if (!options->model.empty() && options->model != model.id)
            continue;
        std::printf("\n## The Standard rules, played by the %s: %d duels a figure\n", model.id.data(),
                    options->count);
        for (const Table &table : tables) {
            if (options->table.empty() || options->table == table.id)
                table.print(arena, model.make);
        }
    }
}
