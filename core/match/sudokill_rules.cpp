#include "core/match/sudokill_rules.h"

#include "core/match/grid_moves.h"
#include "core/match/play_rules.h"
#include "core/match/turn_order.h"

namespace sudoduel {
namespace {

void lose(MatchState &state, SeatIndex seat, EndReason reason, Millis at)
{
    state.endAtOnce({1 - state.teamOf(seat), reason, at});
}

void placeOrClash(MatchState &state, const Command &command, action::Place place, Events &events)
{
    SeatState &seat = state.seats[command.seat];
    if (!Candidates(seat.grid).in(place.cell).contains(place.digit)) {
        ++seat.mistakes;
        events.push_back({command.seat, event::Mistaken{place.cell, place.digit, 0ms}});
        return lose(state, command.seat, EndReason::Illegal, command.at);
    }
    writeDigit(state, command.seat, place.cell, place.digit, command.seat);
    events.push_back({command.seat, event::Filled{place.cell}});
    state.turn.lastPlaced = place.cell;
    passTurn(state, command.at);
}

} // namespace

CellSet cellsInReach(CellSet empty, std::optional<Cell> lastPlaced)
{
    if (!lastPlaced)
        return empty;
    const CellSet lines =
        unitOf(*lastPlaced, UnitKind::Row).cells() | unitOf(*lastPlaced, UnitKind::Column).cells();
    return empty.intersects(lines) ? empty & lines : empty;
}

std::optional<Refusal> findSudokillRefusal(const MatchState &state, const Command &command)
{
    const Action &action = command.action;
    if (isA<action::Jot>(action) || isA<action::Clear>(action))
        return std::nullopt;
    if (!isA<action::Place>(action) && !isA<action::Throw>(action) && !isA<action::TimeOut>(action))
        return Refusal::NotInThisMode;
    if (const std::optional<Refusal> refusal = findTurnRefusal(state, command))
        return refusal;
    const CellSet reach = cellsInReach(state.seats[command.seat].grid.emptyCells(), state.turn.lastPlaced);
    const std::optional<Cell> cell = cellOf(action);
    return cell && !reach.contains(*cell) ? std::optional(Refusal::OutOfReach) : std::nullopt;
}

void applyToSudokill(MatchState &state, const Command &command, Events &events)
{
    if (!state.ending && !settleThrow(state, command)) {
        if (const auto *place = std::get_if<action::Place>(&command.action))
            placeOrClash(state, command, *place, events);
        if (isA<action::TimeOut>(command.action))
            lose(state, command.seat, EndReason::Time, command.at);
    }
    endIfStuck(state, command.at);
}

void endIfStuck(MatchState &state, Millis at)
{
    if (state.ending || !state.turn.toMove)
        return;
    const Candidates candidates(state.seats.front().grid);
    if (candidates.openCells().empty())
        state.endAtOnce({std::nullopt, EndReason::Solved, at});
    else if (cellsInReach(candidates.openCells(), state.turn.lastPlaced).isSubsetOf(candidates.cellsWith(0)))
        lose(state, *state.turn.toMove, EndReason::Illegal, at);
}

const PlayRules sudokillPlay{
    .findPuzzleError =
        [](const Grid &clues) {
            return clues.firstClash() ? std::optional(SetupError::NoSolution) : std::nullopt;
        },
    .start =
        [](MatchState &state) {
            state.turn.toMove = state.setup().first;
            endIfStuck(state, 0ms);
        },
    .findRefusal = findSudokillRefusal,
    .apply = applyToSudokill,
};

} // namespace sudoduel
