#include "core/match/race_rules.h"

#include "core/match/ability_behaviour.h"
#include "core/match/ability_rules.h"
#include "core/match/places.h"
#include "core/match/play_rules.h"
#include "core/match/rules.h"
#include "core/match/scoring.h"
#include "core/sudoku/completion.h"
#include "core/sudoku/solver.h"

#include <algorithm>

namespace sudoduel {
namespace {

using Objection = std::optional<Refusal>;

Objection findLockRefusal(const Effects &effects, Digit digit, Millis now)
{
    return forbiddenDigits(effects, now).contains(digit) ? Objection(Refusal::DigitLocked) : std::nullopt;
}

bool hasFinished(const MatchState &state, TeamIndex team)
{
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat) {
        if (state.teamOf(seat) == team && !state.seats[seat].grid.emptyCells().empty())
            return false;
    }
    return true;
}

} // namespace

std::optional<Refusal> findRaceRefusal(const MatchState &state, const Command &command)
{
    const Effects &effects = state.seats[command.seat].effects;
    return std::visit(Overloaded{
                          [&](action::Place place) {
                              return effects.freeze.contains(command.madeAt)
                                         ? Objection(Refusal::Frozen)
                                         : findLockRefusal(effects, place.digit, command.at);
                          },
                          [&](action::Jot jot) { return findLockRefusal(effects, jot.digit, command.at); },
                          [](action::Clear) { return Objection(); },
                          [&](action::UseAbility use) { return findAbilityRefusal(state, command, use); },
                          [](auto) { return Objection(Refusal::NotInThisMode); },
                      },
                      command.action);
}

void applyToRace(MatchState &state, const Command &command, Events &events)
{
    const TeamIndex team = state.teamOf(command.seat);
    const bool hadFinished = hasFinished(state, team);
    const int filledBefore = state.seats[command.seat].filled;
    if (const auto *place = std::get_if<action::Place>(&command.action))
        placeDigit(state, command, *place, events);
    if (const auto *use = std::get_if<action::UseAbility>(&command.action))
        useAbility(state, command, *use, events);
    updateAbilities(state, command.at);

    if (state.rule().hasPlaces) {
        if (state.seats[command.seat].filled > filledBefore)
            noteFilledCell(state, command);
        return;
    }
    // Only moves made before the finish so far are accepted, so a second finish is an earlier one.
    if (!hadFinished && hasFinished(state, team)) {
        state.ending = Outcome{team, EndReason::Solved, command.madeAt};
        state.settlesAt = std::min(state.settlesAt, command.at + closingTime);
    }
}

const PlayRules racePlay{
    .findPuzzleError = [](const Grid &clues) -> std::optional<SetupError> {
        if (!canBeCompleted(clues))
            return SetupError::NoSolution;
        return solve(clues).count > 1 ? std::optional(SetupError::SeveralSolutions) : std::nullopt;
    },
    .prepare =
        [](Course &course) {
            for (const SeatSetup &seat : course.setup.seats)
                course.solutions.push_back(solve(course.setup.puzzles[seat.puzzle], 1).first);
        },
    .findRefusal = findRaceRefusal,
    .apply = applyToRace,
};

} // namespace sudoduel
