#include "core/match/scoring.h"

#include "core/match/ability_behaviour.h"
#include "core/match/grid_moves.h"
#include "core/match/places.h"
#include "core/sudoku/singles.h"

namespace sudoduel {
namespace {

/// So that no number of mistakes overflows a team's sum.
constexpr int lowestProgress = -100 * fullProgress;

void fill(MatchState &state, SeatIndex seat, SeatIndex grid, event::Filled filled, Events &events)
{
    const int perUnit = state.ruleset().race.unit;
    writeDigit(state, grid, filled.cell, *state.course->solutions[grid].at(filled.cell), seat);
    state.addPoints(seat, filled.points);
    events.push_back({seat, filled, grid});

    for (const Unit unit : unitsOf(filled.cell)) {
        if (unit.cells().isSubsetOf(state.seats[grid].grid.filledCells())) {
            state.addPoints(seat, perUnit);
            events.push_back({seat, event::UnitCompleted{unit, perUnit}, grid});
        }
    }
}

/// Never the last one: a match is won by a move of one's own.
int cellsForfeitedTo(const MatchState &state, SeatIndex seat, Millis forfeit)
{
    const Pace pace = state.paceOf(seat);
    const auto cells = static_cast<int>((forfeit + pace - 1ms) / pace);
    return std::max(std::min(cells, state.seats[seat].grid.emptyCells().size() - 1), 0);
}

/// The board gave the cell's digit, and plainly ruled out the one that was tried.
bool isSlip(const Grid &grid, action::Place wrong)
{
    const Candidates candidates(grid);
    const auto fillsTheCell = [wrong](const Single &single) { return single.candidate.cell == wrong.cell; };
    return !candidates.in(wrong.cell).contains(wrong.digit)
           && std::ranges::any_of(findSingles(candidates), fillsTheCell);
}

/// The higher, the better.
int standingOf(const MatchState &state, TeamIndex team, Decider decider)
{
    if (decider == Decider::MorePoints)
        return state.points[team];
    int total = 0;
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat) {
        if (state.teamOf(seat) == team)
            total += standingOfSeat(state, seat, decider);
    }
    return total;
}

} // namespace

void placeDigit(MatchState &state, const Command &command, action::Place place, Events &events)
{
    SeatState &seat = state.seats[command.seat];
    const SeatIndex grid = gridSeatOf(command);
    if (state.course->solutions[grid].at(place.cell) == place.digit) {
        const RacePoints race = state.ruleset().pointsFor(state.toFillOf(grid));
        int points = state.seats[grid].touched.contains(place.cell) ? race.laterTry : race.firstTry;
        for (const AbilityTerms &terms : state.ruleset().abilities) {
            if (seat.effects.isRunning(terms.ability, command.at))
                points = behaviourOf(terms.ability).cellPoints(points, terms);
        }
        fill(state, command.seat, grid, {place.cell, points}, events);
        return;
    }
    const bool isGuess = !isSlip(state.seats[grid].grid, place);
    seat.weightedMistakes += isGuess ? state.ruleset().guessWeight : 1;
    const int reward = isGuess && state.rule().isContest() ? state.ruleset().guessReward : 0;
    const SeatIndex rival = state.rule().hasPlaces ? chaserOf(state, grid) : rivalOf(state.setup(), grid);
    if (state.rule().hasPlaces)
        state.addPoints(rival, reward);
    else
        state.points[1 - state.teamOf(command.seat)] += reward;
    ++seat.mistakes;
    touchCell(state, grid, place.cell);
    const int counted = seat.mistakes == 1 ? 1 : seat.weightedMistakes;
    const Pace pace = state.paceOf(command.seat);
    const Millis freeze = state.ruleset().freezeAfter(counted, pace);
    const int forfeit = state.rule().isContest() && rival != grid
                            ? cellsForfeitedTo(state, rival, state.ruleset().forfeitAfter(counted, pace))
                            : 0;
    seat.effects.freeze = {command.madeAt, command.madeAt + freeze};
    events.push_back({command.seat, event::Mistaken{place.cell, place.digit, freeze, reward, forfeit}, grid});
    for (int count = 0; count < forfeit; ++count)
        fillByHint(state, rival, state.dice.pick(state.seats[rival].grid.emptyCells()), events);
}

void fillByHint(MatchState &state, SeatIndex seat, Cell cell, Events &events)
{
    fill(state, seat, seat, {cell, 0, true}, events);
}

int progressOf(const MatchState &state, SeatIndex seat)
{
    const int toFill = state.toFillOf(seat);
    const std::int64_t cells =
        toFill - state.seats[seat].grid.emptyCells().size() - state.seats[seat].mistakes;
    return static_cast<int>(std::max<std::int64_t>(cells * fullProgress / toFill, lowestProgress));
}

int standingOfSeat(const MatchState &state, SeatIndex seat, Decider decider)
{
    if (decider == Decider::MorePoints)
        return state.pointsOf(seat);
    if (decider == Decider::MoreProgress)
        return progressOf(state, seat);
    return decider == Decider::MoreCells ? state.seats[seat].filled : -state.seats[seat].mistakes;
}

std::optional<Decider> deciderOf(const MatchState &state)
{
    for (const Decider decider : state.ruleset().atTime) {
        if (standingOf(state, 0, decider) != standingOf(state, 1, decider))
            return decider;
    }
    return std::nullopt;
}

std::optional<TeamIndex> leaderOf(const MatchState &state)
{
    if (state.rule().hasPlaces)
        return state.teamOf(raceOrder(state).front());
    const std::optional<Decider> decider = deciderOf(state);
    if (!decider)
        return std::nullopt;
    return standingOf(state, 0, *decider) > standingOf(state, 1, *decider) ? 0 : 1;
}

} // namespace sudoduel
