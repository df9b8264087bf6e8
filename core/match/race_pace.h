#pragma once

#include "core/match/command.h"

namespace sudoduel {

/// The pace that a seat showed on its own grid, up to its last digit there. Cells that Hint or a teammate
/// filled are timed like its own, and time spent frozen or blinded does not count. Nothing if the match was
/// no race on a grid of one's own, or too little was filled to tell by.
std::optional<Pace> paceShownIn(const Replay &replay, SeatIndex seat);

} // namespace sudoduel
