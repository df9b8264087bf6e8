#include "net/handover/abandoned_list.h"

#include "core/match/departure.h"

namespace sudoduel {

Replay abandonedList(Replay replay, SeatIndex host, Millis lastHeard, Millis now)
{
    std::erase_if(replay.commands, [lastHeard](const Command &command) { return command.at > lastHeard; });
    const Match match = Match::after(replay);
    // Even an end from before the silence may not have reached the guests.
    replay.commands.push_back(departureOf(match, host, lastHeard, now)
                                  .value_or(match.inOrder({now, now, host, action::Takeover{}})));
    return replay;
}

} // namespace sudoduel
