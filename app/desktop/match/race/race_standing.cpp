#include "app/desktop/match/race/race_standing.h"

#include "core/match/scoring.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Less than a cell of any puzzle, and more than progress is rounded by.
constexpr double slack = 2.0 / fullProgress;

/// In the units of progressOf().
int progressShown(const PlayerView &player)
{
    return RaceStanding::decidesAtTime(*player.ruleset)
               ? player.progress
               : player.cellsThatAre(CellKind::Entry).size() * fullProgress / player.toFill;
}

} // namespace

RaceStanding::Side RaceStanding::Side::of(const PlayerView &player)
{
    const int left = player.cellsThatAre(CellKind::Empty).size();
    return {left == 0 ? 1 : std::max(1.0 * progressShown(player) / fullProgress, 0.0), player.toFill, left};
}

int RaceStanding::Side::percent() const
{
    return static_cast<int>(100 * (share + slack));
}

bool RaceStanding::decidesAtTime(const Ruleset &ruleset)
{
    return ruleset.atTime.front() == Decider::MoreProgress;
}

std::optional<RaceStanding> RaceStanding::of(const SeatView &view)
{
    if (!view.rule().isHeadToHead())
        return std::nullopt;
    RaceStanding standing{.isOver = view.outcome.has_value()};
    const double whole = static_cast<double>(view.players.size()) / teamCount * fullProgress;
    for (const PlayerView &player : view.players) {
        Side &side = standing.sides[player.team];
        side.share += progressShown(player) / whole;
        side.toFill += player.toFill;
        side.left += player.cellsThatAre(CellKind::Empty).size();
    }
    if (view.outcome)
        standing.leader = view.outcome->winner;
    else if (decidesAtTime(*view.ruleset))
        standing.leader = view.leader;
    else if (const double gap = standing.sides[0].share - standing.sides[1].share; std::abs(gap) > slack)
        standing.leader = gap > 0 ? 0 : 1;
    // Full grids are the finish, however many mistakes lay on the way.
    for (Side &side : standing.sides)
        side.share = side.left == 0 ? 1 : std::max(side.share, 0.0);
    return standing;
}

RaceStanding RaceStanding::ofRacer(const PlayerView &player)
{
    RaceStanding standing{.isOver = player.isOutOfRace()};
    standing.sides[player.team] = Side::of(player);
    if (player.place == 1 && player.filled > 0)
        standing.leader = player.team;
    return standing;
}

bool RaceStanding::isLeadClear() const
{
    if (!leader)
        return false;
    const Side &behind = sides[1 - *leader];
    return sides[*leader].share - behind.share > 1.0 / behind.toFill + slack;
}

} // namespace sudoduel
