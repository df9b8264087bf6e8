#include "core/match/scoring.h"

#include "core/match/grid_moves.h"

#include <algorithm>

namespace sudoduel {
namespace {

void fill(MatchState &state, SeatIndex seat, SeatIndex grid, event::Filled filled, Events &events)
{
    int &points = state.points[state.teamOf(seat)];
    writeDigit(state, grid, filled.cell, *state.course->solutions[grid].at(filled.cell), seat);
    points += filled.points;
    events.push_back({seat, filled, grid});

    for (const Unit unit : unitsOf(filled.cell)) {
        if (unit.cells().isSubsetOf(state.seats[grid].grid.filledCells())) {
            points += unitPoints;
            events.push_back({seat, event::UnitCompleted{unit, unitPoints}, grid});
        }
    }
}

} // namespace

void placeDigit(MatchState &state, const Command &command, action::Place place, Events &events)
{
    SeatState &seat = state.seats[command.seat];
    const SeatIndex grid = gridSeatOf(command);
    if (state.course->solutions[grid].at(place.cell) == place.digit) {
        const int points = state.seats[grid].touched.contains(place.cell) ? laterTryPoints : firstTryPoints;
        const int factor = seat.effects.isRunning(Ability::Double, command.at) ? 2 : 1;
        fill(state, command.seat, grid, {place.cell, points * factor}, events);
        return;
    }
    ++seat.mistakes;
    touchCell(state, grid, place.cell);
    const Millis freeze = std::min(freezePerMistake * seat.mistakes, longestFreeze);
    seat.effects.freeze = {command.madeAt, command.madeAt + freeze};
    events.push_back({command.seat, event::Mistaken{place.cell, place.digit, freeze}, grid});
}

void fillByHint(MatchState &state, SeatIndex seat, Cell cell, Events &events)
{
    fill(state, seat, seat, {cell, 0, true}, events);
}

std::optional<TeamIndex> leaderOf(const MatchState &state)
{
    std::array<std::array<int, 3>, teamCount> standings{};
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat) {
        auto &[points, filled, accuracy] = standings[state.teamOf(seat)];
        points = state.points[state.teamOf(seat)];
        filled += state.seats[seat].filled;
        accuracy -= state.seats[seat].mistakes;
    }
    if (standings[0] == standings[1])
        return std::nullopt;
    return standings[0] > standings[1] ? 0 : 1;
}

} // namespace sudoduel
