#include "core/match/watchers_view.h"

namespace sudoduel {

SeatView watchersViewOf(const MatchState &state, Millis now)
{
    SeatView view = openViewOf(state, now);
    if (!state.rule().hasPlaces || now >= state.settlesAt)
        return view;
    for (PlayerView &player : view.players) {
        for (CellView &cell : player.cells.values)
            cell = {.kind = cell.kind, .hidden = true};
    }
    return view;
}

} // namespace sudoduel
