#include "core/tournament/arena_pairing.h"

#include "core/tournament/standings.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace sudoduel {
namespace {

struct Acquaintance
{
    std::array<int, mostEntrants> meetings{};
    std::optional<EntrantIndex> lastOpponent;
};

std::vector<Acquaintance> acquaintancesIn(const Tournament &arena)
{
    std::vector<Acquaintance> all(arena.entrants().size());
    for (const Fixture &fixture : arena.fixtures()) {
        for (const EntrantIndex side : {*fixture.first, *fixture.second}) {
            all[side].lastOpponent = fixture.opponentOf(side);
            ++all[side].meetings[*fixture.opponentOf(side)];
        }
    }
    return all;
}

} // namespace

std::vector<tournament_event::Paired> pairArena(const Tournament &arena, std::vector<FreeEntrant> free)
{
    std::vector<tournament_event::Paired> pairs;
    if (free.size() < 2)
        return pairs;
    const std::vector<EntrantTally> tallies = standingsOf(arena);
    const std::vector<Acquaintance> known = acquaintancesIn(arena);
    const bool othersWillBeFree = !arena.runningFixtures().empty();
    std::ranges::stable_sort(free, std::greater(), &FreeEntrant::waited);
    while (free.size() >= 2) {
        const EntrantIndex chooser = free.front().entrant;
        free.erase(free.begin());
        const auto haveJustMet = [&](const FreeEntrant &other) {
            return known[chooser].lastOpponent == other.entrant
                   && known[other.entrant].lastOpponent == chooser;
        };
        const auto best = std::ranges::min_element(free, {}, [&](const FreeEntrant &other) {
            return std::tuple(haveJustMet(other), known[chooser].meetings[other.entrant],
                              std::abs(tallies[chooser].points - tallies[other.entrant].points));
        });
        if (haveJustMet(*best) && (othersWillBeFree || !pairs.empty()) && best->waited < waitBeforeRematch)
            continue;
        pairs.push_back({chooser, best->entrant});
        free.erase(best);
    }
    return pairs;
}

} // namespace sudoduel
