#pragma once

#include "core/match/seat_view.h"

namespace sudoduel {

// A match as it is shown to the player in seat `own`, or to an onlooker who stands behind that seat. Their
// team becomes team 0, which every screen draws on the left and in the colour of "Your side", and seats that
// share a name are numbered. Seats keep their places, so commands and events hold for both. Doing it twice
// changes nothing more.

Setup asSeenBy(SeatIndex own, Setup setup);
SeatView asSeenBy(SeatIndex own, SeatView view);
Replay asSeenBy(SeatIndex own, Replay replay);

/// Just the numbering: Bo, and Bo (2).
Setup withDistinctNames(Setup setup);

} // namespace sudoduel
