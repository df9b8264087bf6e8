#include "core/match/rules.h"

#include "core/match/grid_moves.h"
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

/// Who wins if this seat's side stops playing.
std::optional<TeamIndex> otherTeam(const MatchState &state, SeatIndex seat)
{
    return state.rule().teams > 1 ? std::optional(1 - state.teamOf(seat)) : std::nullopt;
}

void applyInAnyMode(MatchState &state, const Command &command)
{
    const std::optional<TeamIndex> other = otherTeam(state, command.seat);
    std::visit(Overloaded{
                   [&](action::Jot jot) { toggleJotting(state, gridSeatOf(command), jot); },
                   [&](action::Clear clear) { clearJottings(state, gridSeatOf(command), clear.cell); },
                   [&](action::Resign) { state.endAtOnce({other, EndReason::Resigned, command.at}); },
                   // With teammates, only the loss of the host ends a match this way, and costs nobody.
                   [&](action::Left) {
                       state.endAtOnce(
                           {state.rule().hasTeammates() ? std::nullopt : other, EndReason::Left, command.at});
                   },
                   [&](action::Void) { state.endAtOnce({std::nullopt, EndReason::Void, command.at}); },
                   [&](action::Takeover) { state.seats[command.seat].vacatedAt = command.at; },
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
    for (const SeatSetup &seat : setup.seats) {
        state.seats.push_back({setup.puzzles[seat.puzzle]});
        if (ruleOf(setup.mode).hasAbilities)
            state.points[seat.team] += ruleset.race.start;
    }
    state.course = std::make_shared<const Course>(std::move(course));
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
        const bool fits = state.rule().hasTeammates() && !state.seats[command.seat].vacatedAt;
        return fits ? std::nullopt : std::optional(Refusal::NotInThisMode);
    }
    if (isTooLate(state, command))
        return Refusal::MatchOver;
    if (isA<action::Resign>(command.action) || isA<action::Left>(command.action))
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
