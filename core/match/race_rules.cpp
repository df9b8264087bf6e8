#include "core/match/race_rules.h"

#include "core/match/ability_rules.h"
#include "core/match/scoring.h"
#include "core/sudoku/solver.h"

#include <algorithm>

namespace sudoduel {
namespace {

bool isTooLate(const RaceState &state, const Command &command)
{
    const Millis end = state.ending ? state.ending->at : state.setup().limit;
    const bool givesUp = std::holds_alternative<action::Resign>(command.action) || isVerdict(command.action);
    if (givesUp)
        return state.ending || command.at >= end;
    return command.at >= state.settlesAt || command.madeAt >= end;
}

std::optional<Refusal> findCellRefusal(const SeatState &seat, const Command &command, Cell cell,
                                       std::optional<Digit> digit)
{
    if (seat.grid.isFilled(cell))
        return Refusal::CellFilled;
    if (std::holds_alternative<action::Place>(command.action) && seat.effects.freeze.contains(command.madeAt))
        return Refusal::Frozen;
    if (digit == seat.effects.lockedDigit && seat.effects.isRunning(Ability::Lock, command.at))
        return Refusal::DigitLocked;
    return std::nullopt;
}

bool hasFinished(const RaceState &state, TeamIndex team)
{
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat) {
        if (state.teamOf(seat) == team && !state.seats[seat].grid.emptyCells().empty())
            return false;
    }
    return true;
}

void endAtOnce(RaceState &state, const Outcome &outcome)
{
    state.ending = outcome;
    state.settlesAt = std::min(state.settlesAt, outcome.at);
}

} // namespace

RaceState startRace(const Setup &setup)
{
    RaceCourse course{setup, {}};
    RaceState state;
    for (const SeatSetup &seat : setup.seats) {
        course.solutions.push_back(solve(setup.puzzles[seat.puzzle], 1).first);
        state.seats.push_back({setup.puzzles[seat.puzzle]});
    }
    state.course = std::make_shared<const RaceCourse>(std::move(course));
    state.dice = Random(setup.seed);
    state.settlesAt = setup.limit + closingTime;
    return state;
}

std::optional<Refusal> findRefusal(const RaceState &state, const Command &command)
{
    // Peers compare hashes at the very end too, so a void overrides any other ending.
    if (std::holds_alternative<action::Void>(command.action))
        return std::nullopt;
    if (isTooLate(state, command))
        return Refusal::MatchOver;

    const SeatState &seat = state.seats[command.seat];
    return std::visit(
        Overloaded{
            [&](action::Place place) { return findCellRefusal(seat, command, place.cell, place.digit); },
            [&](action::Jot jot) { return findCellRefusal(seat, command, jot.cell, jot.digit); },
            [&](action::Clear clear) { return findCellRefusal(seat, command, clear.cell, std::nullopt); },
            [&](action::UseAbility use) { return findAbilityRefusal(state, command, use); },
            [](auto) { return std::optional<Refusal>(); },
        },
        command.action);
}

Events applyToRace(RaceState &state, const Command &command)
{
    SeatState &seat = state.seats[command.seat];
    state.lastCommandAt = command.at;
    seat.lastMadeAt = command.madeAt;
    if (const std::optional<Refusal> refusal = findRefusal(state, command)) {
        ++seat.refused;
        return {{command.seat, event::Refused{command.action, *refusal}}};
    }

    Events events;
    const TeamIndex team = state.teamOf(command.seat);
    const bool hadFinished = hasFinished(state, team);
    std::visit(Overloaded{
                   [&](action::Place place) { placeDigit(state, command, place, events); },
                   [&](action::Jot jot) {
                       seat.jottings[jot.cell].toggle(jot.digit);
                       seat.touched.insert(jot.cell);
                   },
                   [&](action::Clear clear) { seat.jottings[clear.cell] = {}; },
                   [&](action::UseAbility use) { useAbility(state, command, use, events); },
                   [&](action::Resign) { endAtOnce(state, {1 - team, EndReason::Resigned, command.at}); },
                   [&](action::Left) { endAtOnce(state, {1 - team, EndReason::Left, command.at}); },
                   [&](action::Void) { endAtOnce(state, {std::nullopt, EndReason::Void, command.at}); },
               },
               command.action);

    // Only moves made before the finish so far are accepted, so a second finish is an earlier one.
    if (!hadFinished && hasFinished(state, team)) {
        state.ending = Outcome{team, EndReason::Solved, command.madeAt};
        state.settlesAt = std::min(state.settlesAt, command.at + closingTime);
    }
    return events;
}

std::optional<Outcome> outcomeOfRace(const RaceState &state, Millis now)
{
    if (!state.ending && now >= state.setup().limit)
        return Outcome{leaderOf(state), EndReason::Time, state.setup().limit};
    return state.ending;
}

} // namespace sudoduel
