#pragma once

#include "net/wire/match_messages.h"

#include <map>

namespace sudoduel {

/// The list with which a new host carries on. `followers` are the seats that play on, with their unconfirmed
/// moves. Every other seat is vacated as of `hostLastHeard`. The moves follow at the times when they were
/// made, so the wait costs nobody a finish or a place, and being the new host wins none. Times are the
/// match's.
Replay inheritedList(Replay replay, const std::map<SeatIndex, std::vector<to_host::Move>> &followers,
                     Millis hostLastHeard, Millis now);

} // namespace sudoduel
