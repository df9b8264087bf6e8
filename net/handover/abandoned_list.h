#pragma once

#include "core/match/command.h"

namespace sudoduel {

/// The list that a host keeps when it gives up a match that its guests may carry on. It holds nothing from
/// after they were last heard, and no lobby would rate it. Times are the match's.
Replay abandonedList(Replay replay, SeatIndex host, Millis lastHeard, Millis now);

} // namespace sudoduel
