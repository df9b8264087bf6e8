#include "app/desktop/match/race/race_standing.h"

namespace sudoduel {
namespace {

/// Far less than a cell, and far more than an error of rounding.
constexpr double slack = 1e-6;

} // namespace

int RaceStanding::Side::percent() const
{
    return static_cast<int>(100 * share + slack);
}

std::optional<RaceStanding> RaceStanding::of(const SeatView &view)
{
    if (!view.rule().isContest())
        return std::nullopt;
    RaceStanding standing{.isOver = view.outcome.has_value()};
    for (const PlayerView &player : view.players) {
        standing.sides[player.team].toFill += player.toFill;
        standing.sides[player.team].left += player.cellsThatAre(CellKind::Empty).size();
    }
    for (Side &side : standing.sides)
        side.share = static_cast<double>(side.toFill - side.left) / side.toFill;
    if (view.outcome)
        standing.leader = view.outcome->winner;
    else if (const double gap = standing.sides[0].share - standing.sides[1].share; std::abs(gap) > slack)
        standing.leader = gap > 0 ? 0 : 1;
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
