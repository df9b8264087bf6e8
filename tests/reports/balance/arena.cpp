#include "tests/reports/balance/arena.h"

#include "core/bot/ability_choice.h"

namespace sudoduel::test {
namespace {

constexpr int dealsPerPairing = 200;

} // namespace

Arena::Arena(int count)
    : m_count(count)
{}

void Arena::play(const Side &one, const Side &other, Fairness fairness,
                 const std::function<void(const Bout &)> &note)
{
    for (int index = 0; index < m_count; ++index) {
        const SeatIndex seat = index % 2;
        const std::array sides{seat == 0 ? &one : &other, seat == 0 ? &other : &one};
        Random random(index / 2);
        Setup setup = dealOf(sides[0]->pace, sides[1]->pace, fairness, index / 2 % dealsPerPairing);
        setup.seed = random.next();
        std::vector<Player> players;
        for (const SeatIndex each : {0, 1}) {
            setup.seats[each].loadout = sides[each]->brings(randomLoadout(random, rulesetOf(setup.ruleset)));
            players.push_back(sides[each]->model(sides[each]->pace, random.next()));
        }
        Replay replay = simulate(setup, std::move(players));
        const Outcome outcome = Match::after(replay).finalOutcome();
        note({std::move(replay), seat, outcome});
    }
}

double Arena::winRate(const Side &one, const Side &other, Fairness fairness)
{
    double score = 0;
    play(one, other, fairness, [&score](const Bout &bout) { score += bout.scoreOf(bout.seat); });
    return 100 * score / m_count;
}

const Setup &Arena::dealOf(Pace first, Pace second, Fairness fairness, int number)
{
    const auto [position, isNew] = m_deals.try_emplace({first, second, fairness, number});
    Setup &setup = position->second;
    if (isNew) {
        setup.ruleset = RulesetId::Standard1;
        setup.seats = {{.name = "Red", .team = 0, .pace = first},
                       {.name = "Blue", .team = 1, .pace = second}};
        dealByPace(setup, fairness, number);
    }
    return setup;
}

} // namespace sudoduel::test
