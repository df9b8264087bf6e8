#include "core/tournament/schedule.h"

#include <utility>

namespace sudoduel {
namespace {

/// The lists below are made for an even number of places. A place that nobody has gives a bye.
Fixture meetingOf(int round, EntrantIndex first, EntrantIndex second, int entrants)
{
    if (first < entrants && second < entrants)
        return {.round = round, .first = first, .second = second};
    return {.round = round,
            .first = first < entrants ? first : second,
            .result = FixtureResult::FirstWon,
            .basis = FixtureBasis::Bye};
}

} // namespace

std::vector<Fixture> bracketFor(int entrants)
{
    std::vector<EntrantIndex> seeds{0};
    while (std::ssize(seeds) < entrants) {
        const int last = 2 * static_cast<int>(seeds.size()) - 1;
        for (const EntrantIndex seed : std::exchange(seeds, {}))
            seeds.insert(seeds.end(), {seed, last - seed});
    }
    std::vector<Fixture> bracket;
    for (std::size_t place = 0; place < seeds.size(); place += 2)
        bracket.push_back(meetingOf(0, seeds[place], seeds[place + 1], entrants));
    int round = 0;
    for (std::size_t fixtures = bracket.size() / 2; fixtures > 0; fixtures /= 2)
        bracket.insert(bracket.end(), fixtures, Fixture{.round = ++round});
    advanceWinners(bracket);
    return bracket;
}

void advanceWinners(std::vector<Fixture> &bracket)
{
    const std::size_t firstRound = (bracket.size() + 1) / 2;
    for (std::size_t index = firstRound; index < bracket.size(); ++index) {
        const std::size_t feeder = 2 * (index - firstRound);
        const Fixture fresh{bracket[index].round, bracket[feeder].winner(), bracket[feeder + 1].winner()};
        if (bracket[index].first != fresh.first || bracket[index].second != fresh.second)
            bracket[index] = fresh;
    }
}

std::vector<Fixture> roundRobinFor(int entrants)
{
    // One place stands still, and the others go round a circle.
    const int circle = entrants - 1 + entrants % 2;
    std::vector<Fixture> fixtures;
    for (int round = 0; round < circle; ++round) {
        fixtures.push_back(round % 2 == 0 ? meetingOf(round, round, circle, entrants)
                                          : meetingOf(round, circle, round, entrants));
        for (int step = 1; 2 * step < circle; ++step)
            fixtures.push_back(
                meetingOf(round, (round + step) % circle, (round + circle - step) % circle, entrants));
    }
    return fixtures;
}

} // namespace sudoduel
