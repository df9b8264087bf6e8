#include "core/match/race_pace.h"

#include "core/match/match.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// How much of `span` the effects shut their player out for.
Millis timeShutOut(const Effects &effects, Period span)
{
    const auto shared = [](Period one, Period other) {
        const Millis since = std::max(one.since, other.since);
        return Period{since, std::max(since, std::min(one.until, other.until))};
    };
    const auto length = [](Period period) { return period.until - period.since; };
    const Period frozen = shared(effects.freeze, span);
    const Period blinded = shared(effects.periodOf(Ability::Blind), span);
    return length(frozen) + length(blinded) - length(shared(frozen, blinded));
}

} // namespace

std::optional<Pace> paceShownIn(const Replay &replay, SeatIndex seat)
{
    const ModeRule &rule = ruleOf(replay.setup.mode);
    if (rule.play != Play::Race || !rule.hasOwnGrids)
        return std::nullopt;

    Match match(replay.setup);
    int byHand = 0;
    Grid reached;
    Millis free{};
    Millis freeUntilLastDigit{};
    Millis previous{};
    for (const Command &command : replay.commands) {
        // From here on a bot plays the seat.
        if (match.state().seats[seat].vacatedAt)
            break;
        const Period span{previous, std::max(previous, command.at)};
        free += span.until - span.since - timeShutOut(match.state().seats[seat].effects, span);
        previous = span.until;
        for (const Event &event : match.apply(command)) {
            const auto *filled = std::get_if<event::Filled>(&event.what);
            if (filled && !filled->byHint && event.seat == seat && event.grid == seat) {
                ++byHand;
                reached = match.state().seats[seat].grid;
                freeUntilLastDigit = free;
            }
        }
    }
    if (byHand < fewestCellsToTellBy)
        return std::nullopt;
    // Taking the others' cells for clues would make a hard puzzle look easy from its start.
    const Grid &puzzle = match.state().cluesOf(seat);
    const int filled = (reached.filledCells() - puzzle.filledCells()).size();
    return paceShown(puzzle, reached, freeUntilLastDigit * filled / byHand);
}

} // namespace sudoduel
