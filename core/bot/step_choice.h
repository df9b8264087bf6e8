#pragma once

#include "core/bot/cell_choice.h"

namespace sudoduel {

/// Like chooseCell(), but by the model of people, so that a bot needs the time that core/people predicts for
/// its pace.
std::optional<CellChoice> chooseStep(const SeatView &view, Random &random);

/// What a step takes this time, in percent of its mean: often a little less, and now and then much more.
int drawLuck(Random &random);

} // namespace sudoduel
