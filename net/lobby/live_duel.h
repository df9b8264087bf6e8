#pragma once

#include "core/match/seat_view.h"
#include "net/wire/live_messages.h"

namespace sudoduel {

/// What a big screen may show of a match between two seats.
LiveDuel liveDuelOf(const SeatView &view);

} // namespace sudoduel
