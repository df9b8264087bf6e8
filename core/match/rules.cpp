#include "core/match/rules.h"

#include "core/match/grid_moves.h"
#include "core/match/race_rules.h"
#include "core/match/scored_rules.h"
#include "core/match/scoring.h"
#include "core/match/sudokill_rules.h"
#include "core/match/turn_order.h"
#include "core/sudoku/solver.h"

namespace sudoduel {
namespace {

struct PlayRules
{
    std::optional<Refusal> (*findRefusal)(const MatchState &, const Command &);
    /// Given every command that is not refused, after what all modes do with it.
    void (*apply)(MatchState &, const Command &, Events &);
};

/// In the order of Play.
constexpr std::array playRules{
    PlayRules{findRaceRefusal, applyToRace},
    PlayRules{findScoredRefusal, applyToScored},
    PlayRules{findSudokillRefusal, applyToSudokill},
};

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
    const ModeRule &rule = ruleOf(setup.mode);
    Course course{setup, {}};
    MatchState state;
    for (const SeatSetup &seat : setup.seats) {
        if (rule.play == Play::Race)
            course.solutions.push_back(solve(setup.puzzles[seat.puzzle], 1).first);
        state.seats.push_back({setup.puzzles[seat.puzzle]});
    }
    state.course = std::make_shared<const Course>(std::move(course));
    state.dice = Random(setup.seed);
    state.settlesAt = setup.limit + closingTime;
    if (rule.play != Play::Race)
        state.turn.toMove = rule.hasTurns() ? setup.first : 0;
    if (rule.play == Play::Sudokill)
        endIfStuck(state, 0ms);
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
    return playRules[indexOf(state.rule().play)].findRefusal(state, command);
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
    playRules[indexOf(state.rule().play)].apply(state, command, events);
    return events;
}

std::optional<Outcome> outcomeOfState(const MatchState &state, Millis now)
{
    if (state.ending || now < state.setup().limit)
        return state.ending;
    return Outcome{state.rule().isContest() ? leaderOf(state) : std::nullopt, EndReason::Time,
                   state.setup().limit};
}

} // namespace sudoduel
