#include "core/match/rules.h"

#include "core/match/grid_moves.h"
#include "core/match/places.h"
#include "core/match/play_rules.h"
#include "core/match/scoring.h"

namespace sudoduel {
namespace {

bool isTooLate(const MatchState &state, const Command &command)
{
    const Millis end = state.ending ? state.ending->at : state.setup().limit;
    if (isA<action::Resign>(command.action) || isVerdict(command.action))
        return state.ending || command.at >= end;
    return command.at >= state.settlesAt || command.madeAt >= end;
}

/// The command's seat stops playing, for good.
void giveUp(MatchState &state, const Command &command, EndReason reason)
{
    if (state.rule().hasPlaces)
        return dropOut(state, command, reason);
    // With teammates, only the loss of the host ends a match as `left`, and costs nobody.
    const bool hasWinner =
        state.rule().teams > 1 && (reason != EndReason::Left || !state.rule().hasTeammates());
    state.endAtOnce(
        {hasWinner ? std::optional(1 - state.teamOf(command.seat)) : std::nullopt, reason, command.at});
}

void vacate(MatchState &state, const Command &command)
{
    state.seats[command.seat].vacatedAt = command.at;
    if (state.rule().hasPlaces)
        dropOut(state, command, EndReason::Left);
}

void applyInAnyMode(MatchState &state, const Command &command)
{
    std::visit(Overloaded{
                   [&](action::Jot jot) { toggleJotting(state, gridSeatOf(command), jot); },
                   [&](action::Clear clear) { clearJottings(state, gridSeatOf(command), clear.cell); },
                   [&](action::Resign) { giveUp(state, command, EndReason::Resigned); },
                   [&](action::Left) { giveUp(state, command, EndReason::Left); },
                   [&](action::Void) { state.endAtOnce({std::nullopt, EndReason::Void, command.at}); },
                   [&](action::Takeover) { vacate(state, command); },
                   [](auto) {},
               },
               command.action);
}

} // namespace

MatchState startMatch(const Setup &setup)
{
    return startMatch(setup, rulesetOf(setup.ruleset));
}

MatchState startMatch(const Setup &setup, const Ruleset &ruleset)
{
    const PlayRules &play = playRulesOf(setup.mode);
    Course course{setup, {}, &ruleset};
    play.prepare(course);
    MatchState state;
    state.course = std::make_shared<const Course>(std::move(course));
    for (SeatIndex seat = 0; seat < std::ssize(setup.seats); ++seat) {
        state.seats.push_back({state.cluesOf(seat)});
        if (state.rule().hasAbilities)
            state.addPoints(seat, ruleset.race.start);
    }
    state.dice = Random(setup.seed);
    state.settlesAt = setup.limit + closingTime;
    play.start(state);
    return state;
}

std::optional<Refusal> findRefusal(const MatchState &state, const Command &command)
{
    // Peers compare hashes at the very end too, so a void overrides any other ending.
    if (isA<action::Void>(command.action))
        return std::nullopt;
    // It counts even if the others finish while the seat is being waited for.
    if (isA<action::Takeover>(command.action)) {
        const bool fits = state.rule().outlastsAPlayer() && !state.seats[command.seat].vacatedAt;
        return fits ? std::nullopt : std::optional(Refusal::NotInThisMode);
    }
    if (isTooLate(state, command))
        return Refusal::MatchOver;
    if (isA<action::Left>(command.action))
        return std::nullopt;
    if (isOutOfRace(state, command.seat))
        return Refusal::MatchOver;
    if (isA<action::Resign>(command.action))
        return std::nullopt;
    if (const std::optional<Refusal> refusal = findGridRefusal(state, command))
        return refusal;
    return playRulesOf(state.setup().mode).findRefusal(state, command);
}

Events applyCommand(MatchState &state, const Command &command)
{
    SeatState &seat = state.seats[command.seat];
    state.lastCommandAt = command.at;
    seat.lastMadeAt = command.madeAt;
    if (const std::optional<Refusal> refusal = findRefusal(state, command)) {
        ++seat.refused;
        const SeatIndex named = gridSeatOf(command);
        const SeatIndex grid = mayWorkOn(state, command.seat, named) ? named : command.seat;
        return {{command.seat, event::Refused{command.action, *refusal}, grid}};
    }

    Events events;
    if (const std::optional<Cell> cell = cellOf(command.action))
        seat.lastCell = cell;
    applyInAnyMode(state, command);
    playRulesOf(state.setup().mode).apply(state, command, events);
    return events;
}

std::optional<Outcome> outcomeOfState(const MatchState &state, Millis now)
{
    if (state.ending || now < state.setup().limit)
        return state.ending;
    return Outcome{state.rule().hasTimeLimit ? leaderOf(state) : std::nullopt, EndReason::Time,
                   state.setup().limit};
}

} // namespace sudoduel
