#include "core/ranking/pace_rule.h"

#include "core/match/match.h"

namespace sudoduel {
namespace {

constexpr std::size_t cellsTooFast = 15;
constexpr Millis paceWindow = 4s;

} // namespace

bool breaksPaceRule(const Replay &replay, SeatIndex seat)
{
    if (replay.setup.seats[seat].bot)
        return false;
    Match match(replay.setup);
    std::vector<Millis> times;
    for (const Command &command : replay.commands) {
        const int before = match.state().seats[seat].filled;
        match.apply(command);
        if (match.state().seats[seat].filled == before
            || !std::holds_alternative<action::Place>(command.action))
            continue;
        times.push_back(match.state().seats[seat].lastMadeAt);
        if (times.size() >= cellsTooFast && times.back() - times[times.size() - cellsTooFast] <= paceWindow)
            return true;
    }
    return false;
}

} // namespace sudoduel
