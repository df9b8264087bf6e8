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
    bool operator==(const Place &) const = default;
};

/// Toggles one jotting.
struct Jot
{
    Cell cell;
    Digit digit;
    bool operator==(const Jot &) const = default;
};

/// Wipes a cell's jottings.
struct Clear
{
    Cell cell;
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

/// A verdict: the seat is gone, and forfeits.
struct Left
{
    bool operator==(const Left &) const = default;
};

/// A verdict: the peers disagree about the state, so the match does not count.
struct Void
{
    bool operator==(const Void &) const = default;
};

} // namespace action

using Action = std::variant<action::Place, action::Jot, action::Clear, action::UseAbility, action::Resign,
                            action::Left, action::Void>;

/// Whether only a host may issue it.
constexpr bool isVerdict(const Action &action)
{
    return std::holds_alternative<action::Left>(action) || std::holds_alternative<action::Void>(action);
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
