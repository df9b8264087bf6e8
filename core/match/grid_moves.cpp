#include "core/match/grid_moves.h"

namespace sudoduel {
namespace {

template <typename Change>
void changeNotes(MatchState &state, SeatIndex grid, const Change &change)
{
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat) {
        if (state.shareGrid(seat, grid) && state.teamOf(seat) == state.teamOf(grid))
            change(state.seats[seat]);
    }
}

} // namespace

bool mayWorkOn(const MatchState &state, SeatIndex seat, SeatIndex grid)
{
    if (grid < 0 || grid >= std::ssize(state.seats) || state.teamOf(grid) != state.teamOf(seat))
        return false;
    return state.shareGrid(seat, grid) || state.seats[seat].grid.emptyCells().empty();
}

SeatIndex gridSeatOf(const Command &command)
{
    return std::visit(
        [&](const auto &what) {
            if constexpr (requires { what.grid; })
                return what.grid.value_or(command.seat);
            else
                return command.seat;
        },
        command.action);
}

std::optional<Refusal> findGridRefusal(const MatchState &state, const Command &command)
{
    const std::optional<Cell> cell = cellOf(command.action);
    if (!mayWorkOn(state, command.seat, gridSeatOf(command)))
        return Refusal::NotYourGrid;
    if (cell && state.seats[gridSeatOf(command)].grid.isFilled(*cell))
        return Refusal::CellFilled;
    return std::nullopt;
}

void writeDigit(MatchState &state, SeatIndex grid, Cell cell, Digit digit, std::optional<SeatIndex> by)
{
    for (SeatIndex index = 0; index < std::ssize(state.seats); ++index) {
        if (!state.shareGrid(index, grid))
            continue;
        SeatState &seat = state.seats[index];
        seat.grid.set(cell, digit);
        seat.jottings[cell] = {};
        for (const Cell peer : peersOf(cell))
            seat.jottings[peer].erase(digit);
    }
    if (by) {
        ++state.seats[*by].filled;
        if (state.shareGrid(*by, grid))
            state.seats[*by].ownEntries.insert(cell);
    }
}

void toggleJotting(MatchState &state, SeatIndex grid, action::Jot jot)
{
    changeNotes(state, grid, [jot](SeatState &seat) { seat.jottings[jot.cell].toggle(jot.digit); });
    touchCell(state, grid, jot.cell);
}

void clearJottings(MatchState &state, SeatIndex grid, Cell cell)
{
    changeNotes(state, grid, [cell](SeatState &seat) { seat.jottings[cell] = {}; });
}

void touchCell(MatchState &state, SeatIndex grid, Cell cell)
{
    changeNotes(state, grid, [cell](SeatState &seat) { seat.touched.insert(cell); });
}

} // namespace sudoduel
