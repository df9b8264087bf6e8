#include "core/match/places.h"

#include "core/match/rules.h"
#include "core/match/scoring.h"

#include <numeric>

namespace sudoduel {
namespace {

/// Compared item by item; the lower is ahead.
using Rank = std::vector<std::int64_t>;

Rank rankOf(const MatchState &state, SeatIndex seat)
{
    const Racer &racer = state.seats[seat].racer;
    Rank rank{1, 0};
    if (const std::optional<Millis> finish = finishTimeOf(state, seat))
        rank = {0, finish->count()};
    else if (racer.droppedOutAt)
        rank = {2, -racer.droppedOutAt->count()};
    for (const Decider decider : state.ruleset().atTime)
        rank.push_back(-standingOfSeat(state, seat, decider));
    rank.push_back(racer.lastFilledAt.count());
    // By lot, so that the host's seat is no advantage.
    rank.push_back(
        static_cast<std::int64_t>((state.setup().seed % state.seats.size() + seat) % state.seats.size()));
    return rank;
}

/// Of the others who are racing, the nearest before the seat in `order`, or else the nearest after it.
template <typename Order>
SeatIndex nearestRacer(const MatchState &state, const Order &order, SeatIndex seat)
{
    std::optional<SeatIndex> nearest;
    bool isPassed = false;
    for (const SeatIndex other : order) {
        isPassed = isPassed || other == seat;
        if (other != seat && !isOutOfRace(state, other) && !(isPassed && nearest))
            nearest = other;
    }
    return nearest.value_or(seat);
}

int countRacing(const MatchState &state)
{
    int racing = 0;
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat)
        racing += isOutOfRace(state, seat) ? 0 : 1;
    return racing;
}

} // namespace

std::optional<Millis> finishTimeOf(const MatchState &state, SeatIndex seat)
{
    const bool hasFinished = state.rule().hasPlaces && state.seats[seat].grid.emptyCells().empty();
    return hasFinished ? std::optional(state.seats[seat].racer.lastFilledAt) : std::nullopt;
}

bool isOutOfRace(const MatchState &state, SeatIndex seat)
{
    return state.seats[seat].racer.droppedOutAt || finishTimeOf(state, seat);
}

std::vector<SeatIndex> raceOrder(const MatchState &state)
{
    std::vector<SeatIndex> order(state.seats.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<Rank> ranks;
    ranks.reserve(order.size());
    for (const SeatIndex seat : order)
        ranks.push_back(rankOf(state, seat));
    std::ranges::sort(order, [&ranks](SeatIndex one, SeatIndex other) { return ranks[one] < ranks[other]; });
    return order;
}

int placeIn(std::span<const SeatIndex> order, SeatIndex seat)
{
    return static_cast<int>(std::ranges::find(order, seat) - order.begin()) + 1;
}

SeatIndex rivalAmong(const MatchState &state, std::span<const SeatIndex> order, SeatIndex seat)
{
    return nearestRacer(state, order, seat);
}

SeatIndex chaserOf(const MatchState &state, SeatIndex seat)
{
    std::vector<SeatIndex> order = raceOrder(state);
    std::ranges::reverse(order);
    return nearestRacer(state, order, seat);
}

void dropOut(MatchState &state, const Command &command, EndReason reason)
{
    if (state.ending || command.at >= state.setup().limit)
        return;
    if (!isOutOfRace(state, command.seat))
        state.seats[command.seat].racer.droppedOutAt = command.at;
    const bool isSettled = countRacing(state) <= 1;
    if (!isSettled && !isA<action::Left>(command.action))
        return;
    // A race that is broken off has a winner only if someone had finished.
    const SeatIndex first = raceOrder(state).front();
    const bool isWon = finishTimeOf(state, first).has_value();
    const bool isBrokenOff = isA<action::Left>(command.action);
    state.endAtOnce({isWon || !isBrokenOff ? std::optional(state.teamOf(first)) : std::nullopt,
                     isWon && !isBrokenOff ? EndReason::Solved : reason, command.at});
}

void noteFilledCell(MatchState &state, const Command &command)
{
    state.seats[command.seat].racer.lastFilledAt = command.madeAt;
    if (countRacing(state) > 1)
        return;
    // A move that was made before the end may still arrive, and change who is first.
    Millis end{};
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat)
        end = std::max(
            end, finishTimeOf(state, seat).value_or(state.seats[seat].racer.droppedOutAt.value_or(0ms)));
    state.ending = Outcome{state.teamOf(raceOrder(state).front()), EndReason::Solved, end};
    state.settlesAt = std::min(state.settlesAt, command.at + closingTime);
}

} // namespace sudoduel
