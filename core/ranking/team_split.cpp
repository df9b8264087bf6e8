#include "core/ranking/team_split.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sudoduel {

std::vector<TeamIndex> splitIntoTeams(std::span<const double> ratings)
{
    assert(!ratings.empty() && ratings.size() % 2 == 0);
    std::vector<TeamIndex> teams(ratings.size() / 2, 0);
    teams.resize(ratings.size(), 1);

    std::vector<TeamIndex> best;
    double smallestGap = std::numeric_limits<double>::infinity();
    do {
        double gap = 0;
        for (std::size_t player = 0; player < ratings.size(); ++player)
            gap += teams[player] == 0 ? ratings[player] : -ratings[player];
        if (std::abs(gap) < smallestGap) {
            smallestGap = std::abs(gap);
            best = teams;
        }
    } while (std::next_permutation(teams.begin() + 1, teams.end()));
    return best;
}

} // namespace sudoduel
