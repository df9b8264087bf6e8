#pragma once

#include "core/match/command.h"

namespace sudoduel {

/// Whether a seat that is not declared a bot placed 15 correct digits within 4 s, going by when the
/// moves were made. Cells that Hint filled do not count.
bool breaksPaceRule(const Replay &replay, SeatIndex seat);

} // namespace sudoduel
