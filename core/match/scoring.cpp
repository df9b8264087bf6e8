#include "core/match/scoring.h"

#include <algorithm>

namespace sudoduel {
namespace {

void fill(RaceState &state, SeatIndex seatIndex, event::Filled filled, Events &events)
{
    SeatState &seat = state.seats[seatIndex];
    int &points = state.points[state.teamOf(seatIndex)];
    const Digit digit = *state.course->solutions[seatIndex].at(filled.cell);

    seat.grid.set(filled.cell, digit);
    seat.jottings[filled.cell] = {};
    for (const Cell peer : peersOf(filled.cell))
        seat.jottings[peer].erase(digit);
    ++seat.filled;
    points += filled.points;
    events.push_back({seatIndex, filled});

    for (const Unit unit : unitsOf(filled.cell)) {
        if (unit.cells().isSubsetOf(seat.grid.filledCells())) {
            points += unitPoints;
            events.push_back({seatIndex, event::UnitCompleted{unit, unitPoints}});
        }
    }
}

} // namespace

void placeDigit(RaceState &state, const Command &command, action::Place place, Events &events)
{
    SeatState &seat = state.seats[command.seat];
    if (state.course->solutions[command.seat].at(place.cell) == place.digit) {
        const int points = seat.touched.contains(place.cell) ? laterTryPoints : firstTryPoints;
        const int factor = seat.effects.isRunning(Ability::Double, command.at) ? 2 : 1;
        fill(state, command.seat, {place.cell, points * factor}, events);
        return;
    }
    ++seat.mistakes;
    seat.touched.insert(place.cell);
    const Millis freeze = std::min(freezePerMistake * seat.mistakes, longestFreeze);
    seat.effects.freeze = {command.madeAt, command.madeAt + freeze};
    events.push_back({command.seat, event::Mistaken{place.cell, place.digit, freeze}});
}

void fillByHint(RaceState &state, SeatIndex seat, Cell cell, Events &events)
{
    fill(state, seat, {cell, 0, true}, events);
}

std::optional<TeamIndex> leaderOf(const RaceState &state)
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
