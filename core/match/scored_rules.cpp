#include "core/match/scored_rules.h"

#include "core/match/grid_moves.h"
#include "core/match/play_rules.h"
#include "core/match/turn_order.h"
#include "core/sudoku/completion.h"

#include <algorithm>

namespace sudoduel {
namespace {

using Objection = std::optional<Refusal>;

const Grid &gridIn(const MatchState &state)
{
    return state.seats.front().grid;
}

/// Replays depend on the draw and on the digit; see docs/rules.md.
Cell reveal(MatchState &state, std::optional<Cell> wanted, std::optional<SeatIndex> by)
{
    const Cell cell = wanted ? *wanted : state.dice.pick(gridIn(state).emptyCells());
    writeDigit(state, 0, cell, lowestValidDigit(gridIn(state), cell), by);
    return cell;
}

void fill(MatchState &state, const Command &command, action::Place place, Events &events)
{
    Grid tried = gridIn(state);
    tried.set(place.cell, place.digit);
    const bool isValid = canBeCompleted(tried);
    const ScoredPoints &points = state.ruleset().scored;
    state.points[state.teamOf(command.seat)] += isValid ? points.validFill : points.miss;
    if (isValid) {
        writeDigit(state, command.seat, place.cell, place.digit, command.seat);
        events.push_back({command.seat, event::Filled{place.cell, points.validFill}});
    } else {
        ++state.seats[command.seat].mistakes;
        events.push_back({command.seat, event::Mistaken{place.cell, place.digit, 0ms}});
    }
    state.turn.passes = 0;
    passTurn(state, command.at);
}

void hint(MatchState &state, SeatIndex seat, action::Hint request, Events &events)
{
    const int points = state.ruleset().scored.hint;
    state.points[state.teamOf(seat)] += points;
    events.push_back({seat, event::Filled{reveal(state, request.cell, seat), points, true}});
}

void pass(MatchState &state, const Command &command, Events &events)
{
    state.points[state.teamOf(command.seat)] += state.ruleset().scored.miss;
    events.push_back({command.seat, event::Passed{isA<action::TimeOut>(command.action)}});
    state.turn.passes = (state.turn.passes + 1) % state.ruleset().scored.passesForAFreeCell;
    if (state.turn.passes == 0)
        events.push_back({command.seat, event::Filled{reveal(state, {}, {}), 0, true}});
    passTurn(state, command.at);
}

void fillTheRest(MatchState &state)
{
    state.turn.solveUsed = true;
    for (const Cell cell : gridIn(state).emptyCells())
        reveal(state, cell, {});
}

std::optional<TeamIndex> winnerAt(const MatchState &state, Millis end)
{
    if (!state.rule().hasTurns())
        return 0;
    // Cross-multiplied, so that equal scores are found equal on every machine.
    const std::array scores{scoreOf(state, 0, end), scoreOf(state, 1, end)};
    const Millis first = std::max(scores[0].points, 0) * scores[1].own;
    const Millis second = std::max(scores[1].points, 0) * scores[0].own;
    return first == second ? std::nullopt : std::optional(state.teamOf(first > second ? 0 : 1));
}

} // namespace

std::optional<Refusal> findScoredRefusal(const MatchState &state, const Command &command)
{
    const bool hasTurns = state.rule().hasTurns();
    const Objection inTurn = findTurnRefusal(state, command);
    const Objection foreign = Refusal::NotInThisMode;
    const bool canAgree = state.turn.solveOffered && state.turn.toMove != command.seat;
    return std::visit(Overloaded{
                          [](action::Jot) { return Objection(); },
                          [](action::Clear) { return Objection(); },
                          [&](action::Place) { return inTurn; },
                          [&](action::Solve) { return inTurn; },
                          [&](action::Hint) { return hasTurns ? foreign : inTurn; },
                          [&](action::Agree) { return canAgree ? Objection() : Refusal::NothingToAgreeTo; },
                          [&](action::UseAbility) { return foreign; },
                          [&](auto) { return hasTurns ? inTurn : foreign; },
                      },
                      command.action);
}

void applyToScored(MatchState &state, const Command &command, Events &events)
{
    if (state.ending || settleThrow(state, command))
        return;
    std::visit(Overloaded{
                   [&](action::Place place) { fill(state, command, place, events); },
                   [&](action::Hint request) { hint(state, command.seat, request, events); },
                   [&](action::Pass) { pass(state, command, events); },
                   [&](action::TimeOut) { pass(state, command, events); },
                   [&](action::Solve) {
                       if (state.rule().hasTurns())
                           state.turn.solveOffered = true;
                       else
                           fillTheRest(state);
                   },
                   [&](action::Agree) { fillTheRest(state); },
                   [](auto) {},
               },
               command.action);
    if (gridIn(state).emptyCells().empty())
        state.endAtOnce({winnerAt(state, command.at), EndReason::Solved, command.at});
}

double Score::value() const
{
    return std::max(points, 0) / double{Cell::count} * (std::chrono::duration<double>(whole) / own);
}

Score scoreOf(const MatchState &state, SeatIndex seat, Millis now)
{
    const TurnState &turn = state.turn;
    const Millis end = std::min(now, state.ending ? state.ending->at : state.setup().limit);
    const auto timeOf = [&](SeatIndex each) { return std::max<Millis>(turn.timeOf(each, end), 1s); };
    return {state.points[state.teamOf(seat)], timeOf(seat),
            state.rule().hasTurns() ? timeOf(0) + timeOf(1) : 1h};
}

const PlayRules scoredPlay{
    .findPuzzleError =
        [](const Grid &clues) {
            return canBeCompleted(clues) ? std::nullopt : std::optional(SetupError::NoSolution);
        },
    .start = [](MatchState &state) { state.turn.toMove = state.rule().hasTurns() ? state.setup().first : 0; },
    .findRefusal = findScoredRefusal,
    .apply = applyToScored,
};

} // namespace sudoduel
