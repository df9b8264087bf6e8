#include "core/match/turn_order.h"

#include <algorithm>

namespace sudoduel {

std::optional<Refusal> findTurnRefusal(const MatchState &state, const Command &command)
{
    const TurnState &turn = state.turn;
    if (isA<action::TimeOut>(command.action)) {
        const std::optional<Command> due = nextTimeOut(state);
        const bool isDue = due && due->seat == command.seat && due->at <= command.at;
        return isDue ? std::nullopt : std::optional(Refusal::NotYourTurn);
    }
    if (const auto *thrown = std::get_if<action::Throw>(&command.action)) {
        if (std::ranges::count(gesturesOf(state.setup().circle), thrown->gesture) == 0)
            return Refusal::NotInThisMode;
        return turn.toMove || turn.thrown[command.seat] ? std::optional(Refusal::AlreadyThrown)
                                                        : std::nullopt;
    }
    if (!turn.toMove)
        return Refusal::ThrowFirst;
    return turn.toMove == command.seat ? std::nullopt : std::optional(Refusal::NotYourTurn);
}

bool settleThrow(MatchState &state, const Command &command)
{
    TurnState &turn = state.turn;
    if (turn.toMove)
        return false;
    if (const auto *thrown = std::get_if<action::Throw>(&command.action))
        turn.thrown[command.seat] = thrown->gesture;

    if (isA<action::TimeOut>(command.action)) {
        turn.toMove = 1 - command.seat;
        turn.shown.reset();
    } else if (turn.thrown[0] && turn.thrown[1]) {
        turn.shown = {*turn.thrown[0], *turn.thrown[1]};
        if (turn.thrown[0] != turn.thrown[1])
            turn.toMove = beats(*turn.thrown[0], *turn.thrown[1]) ? 0 : 1;
    } else {
        return true;
    }
    turn.thrown = {};
    turn.since = command.at;
    return true;
}

void passTurn(MatchState &state, Millis at)
{
    TurnState &turn = state.turn;
    turn.spent[*turn.toMove] += at - turn.since;
    turn.since = at;
    turn.toMove = (*turn.toMove + 1) % static_cast<int>(state.seats.size());
    turn.solveOffered = false;
}

std::optional<Command> nextTimeOut(const MatchState &state)
{
    const std::optional<Millis> limit = state.setup().turnLimit;
    if (!limit || !state.rule().hasTurns() || state.ending
        || state.turn.since + *limit >= state.setup().limit)
        return std::nullopt;
    const Millis at = state.turn.since + *limit;
    return Command{at, at, state.turn.toMove.value_or(state.turn.thrown[0] ? 1 : 0), action::TimeOut{}};
}

} // namespace sudoduel
