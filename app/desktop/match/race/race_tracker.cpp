#include "app/desktop/match/race/race_tracker.h"

#include <utility>

namespace sudoduel {

std::vector<RaceNews> RaceTracker::follow(const SeatView &view)
{
    const std::optional<RaceStanding> standing = RaceStanding::of(view);
    if (!standing || standing->isOver || view.now < 0ms) {
        *this = {};
        return {};
    }
    const std::optional<RaceStanding> before = std::exchange(m_last, standing);
    std::vector<RaceNews> news;
    if (standing->isLeadClear() && std::exchange(m_clearLeader, standing->leader) != standing->leader
        && before)
        news.push_back({RaceNews::Kind::TookLead, *standing->leader});
    for (TeamIndex team = 0; before && team < teamCount; ++team) {
        if (standing->sides[team].isOnLastCells() && !before->sides[team].isOnLastCells())
            news.push_back({RaceNews::Kind::OnLastCells, team});
    }
    return news;
}

} // namespace sudoduel
