#pragma once

#include "core/match/seat_view.h"

namespace sudoduel {

/// As openViewOf(), but with no digits while a race lasts: it goes on after the first grid is full, and those
/// who still run may be in sight of a watcher's screen.
SeatView watchersViewOf(const MatchState &state, Millis now);

} // namespace sudoduel
