#pragma once

#include "app/desktop/kit/widgets/text.h"
#include "core/match/seat_view.h"

namespace sudoduel {

/// The time left in the match or the turn or, where there is no limit, the time so far.
class MatchClock : public Text
{
public:
    MatchClock();

    void setView(const SeatView &view);
};

} // namespace sudoduel
