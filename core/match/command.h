#pragma once

#include "core/match/setup.h"

#include <optional>
#include <variant>
#include <vector>

namespace sudoduel {

namespace action {

struct Place
{
    Cell cell;
    Digit digit;
    /// A teammate's seat, for a player who has finished their own.
    std::optional<SeatIndex> grid;
    bool operator==(const Place &) const = default;
};

/// Toggles one jotting.
struct Jot
{
    Cell cell;
    Digit digit;
    std::optional<SeatIndex> grid;
    bool operator==(const Jot &) const = default;
};

/// Wipes a cell's jottings.
struct Clear
{
    Cell cell;
    std::optional<SeatIndex> grid;
    bool operator==(const Clear &) const = default;
};

struct UseAbility
{
    Ability ability = Ability::Peek;
    /// What Lock locks.
    std::optional<Digit> digit;
    /// By default the rival for a hostile ability, and oneself for a helpful one.
    std::optional<SeatIndex> target;
    bool operator==(const UseAbility &) const = default;
};

struct Resign
{
    bool operator==(const Resign &) const = default;
};

/// A verdict: the seat is gone, and the match ends.
struct Left
{
    bool operator==(const Left &) const = default;
};

/// A verdict: the peers disagree about the state, so the match does not count.
struct Void
{
    bool operator==(const Void &) const = default;
};

/// A verdict: the seat's player is gone, and the match goes on.
struct Takeover
{
    bool operator==(const Takeover &) const = default;
};

struct Throw
{
    Gesture gesture = Gesture::Rock;
    bool operator==(const Throw &) const = default;
};

struct Pass
{
    bool operator==(const Pass &) const = default;
};

/// Score attack's, which is no ability.
struct Hint
{
    /// By default a random one.
    std::optional<Cell> cell;
    bool operator==(const Hint &) const = default;
};

/// Fills the rest of the grid, or offers to.
struct Solve
{
    bool operator==(const Solve &) const = default;
};

/// Accepts an offer to solve.
struct Agree
{
    bool operator==(const Agree &) const = default;
};

/// A verdict: the seat's turn has lasted as long as it may.
struct TimeOut
{
    bool operator==(const TimeOut &) const = default;
};

} // namespace action

using Action = std::variant<action::Place, action::Jot, action::Clear, action::UseAbility, action::Resign,
                            action::Left, action::Void, action::Takeover, action::Throw, action::Pass,
                            action::Hint, action::Solve, action::Agree, action::TimeOut>;

template <typename Kind>
constexpr bool isA(const Action &action)
{
    return std::holds_alternative<Kind>(action);
}

/// Whether only a host may issue it.
constexpr bool isVerdict(const Action &action)
{
    return isA<action::Left>(action) || isA<action::Void>(action) || isA<action::Takeover>(action)
           || isA<action::TimeOut>(action);
}

/// The same action on that seat's grid; unchanged if it works on none.
constexpr Action onGrid(Action action, std::optional<SeatIndex> grid)
{
    std::visit(
        [grid](auto &what) {
            if constexpr (requires { what.grid; })
                what.grid = grid;
        },
        action);
    return action;
}

/// The cell that it works on, if any.
constexpr std::optional<Cell> cellOf(const Action &action)
{
    return std::visit(
        [](const auto &what) -> std::optional<Cell> {
            if constexpr (requires { what.cell; })
                return what.cell;
            else
                return std::nullopt;
        },
        action);
}

/// Times count from the end of the countdown.
struct Command
{
    /// When the host stamped it.
    Millis at{};
    /// When its sender made it.
    Millis madeAt{};
    SeatIndex seat = 0;
    Action action;

    bool operator==(const Command &) const = default;
};

/// A whole game, or one so far.
struct Replay
{
    Setup setup;
    std::vector<Command> commands;

    bool operator==(const Replay &) const = default;
};

} // namespace sudoduel
