#pragma once

#include "core/match/seat_view.h"

namespace sudoduel {

// A match as it is shown to the player in seat `own`, or to an onlooker who stands behind that seat. Their
// team becomes team 0, which every screen draws on the left and in the colour of "Your side", and seats that
// share a name are numbered. Seats keep their places, so commands and events hold for both. Doing it twice
// changes nothing more. In the view of a race, all the others become team 1.

Setup asSeenBy(SeatIndex own, Setup setup);
SeatView asSeenBy(SeatIndex own, SeatView view);
Replay asSeenBy(SeatIndex own, Replay replay);

/// Whether to show it to those who follow that seat. A race has too many moves to tell of the others'.
bool concerns(const Event &event, const SeatView &view, SeatIndex seat);
/// The first seat of the winning team. The view must have a winner.
const PlayerView &winnerIn(const SeatView &view);

/// Just the numbering: Bo, and Bo (2).
Setup withDistinctNames(Setup setup);

} // namespace sudoduel
