#include "core/match/departure.h"

#include <algorithm>

namespace sudoduel {

std::optional<Command> departureOf(const Match &match, SeatIndex seat, Millis lastHeard, Millis now)
{
    const Millis at = std::min(now, match.setup().limit - 1ms);
    const Command left = match.inOrder({at, at, seat, action::Left{}});
    return lastHeard >= match.setup().limit || match.refusalOf(left) ? std::nullopt : std::optional(left);
}

std::optional<Command> verdictOnAbsence(const Match &match, SeatIndex seat, Millis lastHeard, Millis now)
{
    if (!match.state().rule().outlastsAPlayer())
        return departureOf(match, seat, lastHeard, now);
    const std::optional<Outcome> outcome = match.outcomeAt(now);
    if (outcome && (lastHeard >= outcome->at || outcome->reason == EndReason::Resigned))
        return std::nullopt;
    return Command{now, now, seat, action::Takeover{}};
}

Replay withDeparture(Replay replay, SeatIndex seat, Millis lastHeard, Millis now)
{
    for (Replay shorter = replay;; shorter.commands.pop_back()) {
        const Match match = Match::after(shorter);
        if (const std::optional<Command> left = departureOf(match, seat, lastHeard, now)) {
            shorter.commands.push_back(*left);
            return shorter;
        }
        const std::optional<TeamIndex> winner = match.finalOutcome().winner;
        const bool hasLost = winner && winner != match.state().teamOf(seat);
        if (hasLost || shorter.commands.empty() || shorter.commands.back().at <= lastHeard)
            return replay;
    }
}

int movesBy(const Replay &replay, SeatIndex seat)
{
    return static_cast<int>(std::ranges::count_if(replay.commands, [seat](const Command &command) {
        return command.seat == seat && !isVerdict(command.action);
    }));
}

} // namespace sudoduel
