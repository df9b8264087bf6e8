#pragma once

#include "core/bot/bot.h"
#include "core/match/match.h"
#include "net/time/clock.h"

#include <functional>

namespace sudoduel {

/// A bot that plays a seat at the host itself, because the seat has no client any more.
class StandIn
{
public:
    /// The match must outlive it. `origin` is when, on the clock, its countdown ends.
    StandIn(Clock &clock, const Match &match, Millis origin, SeatIndex seat,
            std::function<void(const Action &)> act);

    void notice(const Command &command);

private:
    void think();

    Clock &m_clock;
    const Match &m_match;
    Millis m_origin;
    SeatIndex m_seat;
    std::function<void(const Action &)> m_act;
    Bot m_bot;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
