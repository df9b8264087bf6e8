#include "net/handover/inherited_list.h"

#include "core/match/departure.h"
#include "net/wire/limits.h"

namespace sudoduel {
namespace {

/// The seat's moves that come next in the list, each dated no earlier than the one before.
std::vector<Command> commandsOf(const Replay &replay, SeatIndex seat, const std::vector<to_host::Move> &moves,
                                Millis now)
{
    std::vector<Command> commands;
    Millis madeAt{};
    for (int next = movesBy(replay, seat); const to_host::Move &move : moves) {
        if (move.number != next || next == limits::commandsPerSeat)
            continue;
        ++next;
        madeAt = std::clamp(move.madeAt, madeAt, now);
        commands.push_back({madeAt, madeAt, seat, move.action});
    }
    return commands;
}

} // namespace

Replay inheritedList(Replay replay, const std::map<SeatIndex, std::vector<to_host::Move>> &followers,
                     Millis hostLastHeard, Millis now)
{
    Match match = Match::after(replay);
    const Millis lostAt = std::max(hostLastHeard, match.state().lastCommandAt);
    if (match.outcomeAt(lostAt))
        return replay;
    const auto stamp = [&](const Command &command) {
        replay.commands.push_back(match.inOrder(command));
        match.apply(replay.commands.back());
    };

    std::vector<Command> made;
    for (SeatIndex seat = 0; seat < std::ssize(replay.setup.seats); ++seat) {
        if (const auto follower = followers.find(seat); follower != followers.end())
            std::ranges::copy(commandsOf(replay, seat, follower->second, now), std::back_inserter(made));
        else if (!match.state().seats[seat].vacatedAt)
            stamp({lostAt, lostAt, seat, action::Takeover{}});
    }
    std::ranges::stable_sort(made, {}, &Command::at);
    for (const Command &command : made) {
        if (match.inOrder(command).at >= match.settlesAt())
            break;
        stamp(command);
    }
    return replay;
}

} // namespace sudoduel
