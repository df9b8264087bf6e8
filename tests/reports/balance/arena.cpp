#include "tests/reports/balance/arena.h"

#include "core/bot/ability_choice.h"
#include "core/match/race_pace.h"

namespace sudoduel::test {
namespace {

constexpr int dealsPerPairing = 200;

constexpr int matchesToLearnFrom = 5;

Setup dealtDuel(Pace first, Pace second, Fairness fairness, std::uint64_t seed)
{
    Setup setup{
        .seats = {{.name = "Red", .team = 0, .pace = first}, {.name = "Blue", .team = 1, .pace = second}},
        .ruleset = RulesetId::Standard1};
    dealByPace(setup, fairness, seed);
    return setup;
}

/// `one` takes `seat`. Luck and loadouts go with the seats.
Bout playDuel(Setup setup, const Side &one, const Side &other, SeatIndex seat, Random random)
{
    setup.seed = random.next();
    std::vector<Player> players;
    for (const SeatIndex each : {0, 1}) {
        const Side &side = each == seat ? one : other;
        setup.seats[each].loadout = side.brings(randomLoadout(random, rulesetOf(setup.ruleset)));
        players.push_back(side.model(side.pace, random.next()));
    }
    Replay replay = simulate(setup, std::move(players));
    const Match match = Match::after(replay);
    return {std::move(replay), seat, match.finalOutcome(), match.state().seats[seat].mistakes};
}

} // namespace

std::chrono::duration<double> timePerDuelCell(const PlayerMaker &player)
{
    constexpr int puzzles = 400;
    const Player idle = [](const SeatView &) { return BotDecision{std::nullopt, Millis::max()}; };
    std::chrono::duration<double> total{};
    int cells = 0;
    for (int seed = 0; seed < puzzles; ++seed) {
        Setup setup = duelSetup(seed, {}, {});
        setup.limit = 1h;
        total += simulate(setup, {player(seed), idle}).commands.back().at;
        cells += setup.puzzles.front().emptyCells().size();
    }
    return total / cells;
}

Arena::Arena(int count)
    : m_count(count)
{}

void Arena::play(const Side &one, const Side &other, Fairness fairness,
                 const std::function<void(const Bout &)> &note)
{
    for (int index = 0; index < m_count; ++index) {
        const SeatIndex seat = index % 2;
        Setup deal = dealOf(one.pace, other.pace, fairness, index / 2 % dealsPerPairing);
        if (seat == 1) {
            std::swap(deal.seats[0].pace, deal.seats[1].pace);
            std::swap(deal.seats[0].puzzle, deal.seats[1].puzzle);
        }
        note(playDuel(deal, one, other, seat, Random(index / 2)));
    }
}

double Arena::winRate(const Side &one, const Side &other, Fairness fairness)
{
    double score = 0;
    play(one, other, fairness, [&score](const Bout &bout) { score += bout.scoreOf(bout.seat); });
    return 100 * score / m_count;
}

double Arena::winRateOnceLearned(const Side &one, const Side &other) const
{
    const int counted = (m_count + 9) / 10;
    std::array<std::vector<Pace>, 2> shown{{{one.pace}, {other.pace}}};
    double score = 0;
    for (int index = 0; index < matchesToLearnFrom + counted; ++index) {
        const Setup deal = dealtDuel(learnedPace(shown[0]), learnedPace(shown[1]), Fairness::Even, index);
        const Bout bout = playDuel(deal, one, other, 0, Random(~index));
        score += index < matchesToLearnFrom ? 0 : bout.scoreOf(0);
        for (const SeatIndex seat : {0, 1}) {
            if (const std::optional<Pace> pace = paceShownIn(bout.replay, seat))
                shown[seat].push_back(*pace);
        }
    }
    return 100 * score / counted;
}

const Setup &Arena::dealOf(Pace first, Pace second, Fairness fairness, int number)
{
    // Between equals, it is the same deal.
    fairness = first == second ? Fairness::Level : fairness;
    const auto [position, isNew] = m_deals.try_emplace({first, second, fairness, number});
    if (isNew)
        position->second = dealtDuel(first, second, fairness, number);
    return position->second;
}

} // namespace sudoduel::test
