#include "net/wire/series.h"

#include "net/wire/limits.h"

#include <algorithm>

namespace sudoduel {

std::optional<TeamIndex> Series::winner(BestOf length) const
{
    for (TeamIndex team = 0; team < teamCount && length != BestOf::One; ++team) {
        if (2 * wins[team] > matchesIn(length))
            return team;
    }
    return std::nullopt;
}

Series Series::beforeNextMatch(BestOf length) const
{
    return winner(length) || played == limits::matchesInSeries ? Series() : *this;
}

Series Series::afterNextMatch(BestOf length, std::optional<TeamIndex> matchWinner) const
{
    Series series = beforeNextMatch(length);
    ++series.played;
    if (matchWinner)
        ++series.wins[*matchWinner];
    return series;
}

bool Series::isValid() const
{
    const auto isCount = [](int count) { return count >= 0 && count <= limits::matchesInSeries; };
    return isCount(played) && std::ranges::all_of(wins, isCount) && wins[0] + wins[1] <= played;
}

} // namespace sudoduel
