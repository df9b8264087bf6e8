#pragma once

#include "core/match/seat_view.h"
#include "net/time/clock.h"

#include <functional>
#include <map>

namespace sudoduel {

/// Where the players on one grid are looking. That decides nothing, so it stays out of the list.
class Cursors
{
public:
    Cursors(Clock &clock, std::function<void(Cell)> send);

    /// Sent at once or, if one has just gone, a little later.
    void moveOwn(Cell cell);
    void moveOther(SeatIndex seat, Cell cell) { m_others[seat] = cell; }
    void reset();

    /// Seats that have sent none, as bots do not, keep the cell of their last move.
    SeatView addedTo(SeatView view) const;

private:
    Clock &m_clock;
    Cell m_own;
    Millis m_sentAt{};
    std::map<SeatIndex, Cell> m_others;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
