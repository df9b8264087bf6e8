#pragma once

#include "core/vocabulary.h"

#include <QPoint>

#include <array>
#include <bitset>
#include <cstdint>

namespace sudoduel {

/// By place, with the names of an Xbox controller. A trigger or a pushed stick counts as a button.
enum class PadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    View,
    Up,
    Down,
    Left,
    Right,
    RightStickUp,
    RightStickDown,
    // From here on they cannot be bound: Start always goes back, and the left stick always moves.
    Start,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
};

constexpr std::size_t padButtonCount = indexOf(PadButton::StickRight) + 1;
using PadButtons = std::bitset<padButtonCount>;

/// The names in the settings file, of those that can be bound.
constexpr std::array<std::string_view, indexOf(PadButton::Start)> padButtonIds{"a",
                                                                               "b",
                                                                               "x",
                                                                               "y",
                                                                               "lb",
                                                                               "rb",
                                                                               "lt",
                                                                               "rt",
                                                                               "l3",
                                                                               "r3",
                                                                               "view",
                                                                               "up",
                                                                               "down",
                                                                               "left",
                                                                               "right",
                                                                               "right-stick-up",
                                                                               "right-stick-down"};

constexpr bool isBindable(PadButton button)
{
    return indexOf(button) < padButtonIds.size();
}

/// Zero for all but the D-pad and the left stick. Down is positive.
constexpr QPoint directionOf(PadButton button)
{
    using enum PadButton;
    const auto is = [button](PadButton pad, PadButton stick) {
        return button == pad || button == stick ? 1 : 0;
    };
    return {is(Right, StickRight) - is(Left, StickLeft), is(Down, StickDown) - is(Up, StickUp)};
}

struct PadEvent
{
    /// `Lost` is a release that nobody meant: the controller was unplugged.
    enum class Kind : std::uint8_t { Pressed, Repeated, Released, Lost };

    PadButton button = PadButton::A;
    Kind kind = Kind::Pressed;
    /// Where this controller's D-pad and left stick point now, from -1 to 1 each way.
    QPoint pointing;
    /// The controller's position among those connected, in the order in which they were plugged in.
    /// For `Lost`, both numbers are as they were before it went.
    int pad = 0;
    int padCount = 1;
};

} // namespace sudoduel
