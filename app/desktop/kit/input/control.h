#pragma once

#include "app/desktop/kit/input/pad_button.h"
#include "core/puzzle/cell.h"
#include "core/puzzle/digit.h"

namespace sudoduel {

/// Everything that a key or a controller's button can be bound to.
enum class Control : std::uint8_t {
    Digit1,
    Digit2,
    Digit3,
    Digit4,
    Digit5,
    Digit6,
    Digit7,
    Digit8,
    Digit9,
    /// A Binairo's 0, or an Aquarium's air.
    Zero,
    /// Held on a controller while pointing at the keypad.
    PointToPlace,
    PointToJot,
    Up,
    Down,
    Left,
    Right,
    ToggleJotting,
    ClearJottings,
    BasicAbility,
    AdvancedAbility,
    EliteAbility,
    /// Picks whom to aim at, in teams.
    NextTarget,
    Chat,
    Back,
    Hint,
    Accept,
    Check,
    Undo,
    Redo,
    Margin,
    Pause,
    More,
    ScrollUp,
    ScrollDown,
    SelectAll,
    SelectAlike,
    LightTool,
    LightPairs,
    TintTool,
    LinkTool,
    DigitFirst,
};

/// Where a control works. Two that never meet may share a key.
enum class Scope : std::uint8_t { Duel, Practice, Both };

constexpr bool overlap(Scope one, Scope other)
{
    return one == other || one == Scope::Both || other == Scope::Both;
}

/// Who is at the keyboard: a player alone, or one of two.
enum class Hands : std::uint8_t { Only, First, Second };

/// Whether the controller at that position, of so many, is that player's. A single one goes to the second
/// player, which leaves the keyboard to the first.
constexpr bool holdsPad(Hands hands, int pad, int padCount)
{
    if (hands == Hands::Only)
        return true;
    if (padCount < 2)
        return hands == Hands::Second;
    return pad == (hands == Hands::First ? 0 : 1);
}

struct ControlRule
{
    Control control;
    /// The name in the settings file.
    std::string_view id;
    Scope scope;
    /// The default main and alternative keys, as the settings file writes them.
    std::array<std::string_view, 2> keys;
    std::optional<PadButton> button;
    /// The second player's default key. Without one, the control cannot have a key of theirs.
    std::string_view secondKey;
};

/// In the order of the enum.
constexpr auto controlRules = std::to_array<ControlRule>({
    {Control::Digit1, "digit1", Scope::Both, {"1", "Num1"}, {}, "Num1"},
    {Control::Digit2, "digit2", Scope::Both, {"2", "Num2"}, {}, "Num2"},
    {Control::Digit3, "digit3", Scope::Both, {"3", "Num3"}, {}, "Num3"},
    {Control::Digit4, "digit4", Scope::Both, {"4", "Num4"}, {}, "Num4"},
    {Control::Digit5, "digit5", Scope::Both, {"5", "Num5"}, {}, "Num5"},
    {Control::Digit6, "digit6", Scope::Both, {"6", "Num6"}, {}, "Num6"},
    {Control::Digit7, "digit7", Scope::Both, {"7", "Num7"}, {}, "Num7"},
    {Control::Digit8, "digit8", Scope::Both, {"8", "Num8"}, {}, "Num8"},
    {Control::Digit9, "digit9", Scope::Both, {"9", "Num9"}, {}, "Num9"},
    {Control::Zero, "digit0", Scope::Practice, {"0", "Num0"}},
    {Control::PointToPlace, "pointToPlace", Scope::Both, {}, PadButton::A},
    {Control::PointToJot, "pointToJot", Scope::Both, {}, PadButton::X},
    {Control::Up, "up", Scope::Both, {"Up", "W"}, PadButton::Up, "Up"},
    {Control::Down, "down", Scope::Both, {"Down", "S"}, PadButton::Down, "Down"},
    {Control::Left, "left", Scope::Both, {"Left", "A"}, PadButton::Left, "Left"},
    {Control::Right, "right", Scope::Both, {"Right", "D"}, PadButton::Right, "Right"},
    {Control::ToggleJotting, "toggleJotting", Scope::Both, {"Space"}, PadButton::LeftTrigger, "Num0"},
    {Control::ClearJottings, "clear", Scope::Both, {"Backspace", "Delete"}, PadButton::B, "NumPeriod"},
    {Control::BasicAbility,
     "basicAbility",
     Scope::Duel,
     {"Mod+1", "Mod+Num1"},
     PadButton::LeftBumper,
     "NumDivide"},
    {Control::AdvancedAbility,
     "advancedAbility",
     Scope::Duel,
     {"Mod+2", "Mod+Num2"},
     PadButton::Y,
     "NumMultiply"},
    {Control::EliteAbility,
     "eliteAbility",
     Scope::Duel,
     {"Mod+3", "Mod+Num3"},
     PadButton::RightBumper,
     "NumMinus"},
    {Control::NextTarget, "nextTarget", Scope::Duel, {"Tab"}, PadButton::RightTrigger},
    {Control::Chat, "chat", Scope::Duel, {"Enter", "NumEnter"}},
    {Control::Back, "back", Scope::Both},
    {Control::Hint, "hint", Scope::Practice, {"H"}, PadButton::Y},
    {Control::Accept, "accept", Scope::Practice, {"Enter", "NumEnter"}, PadButton::RightTrigger},
    {Control::Check, "check", Scope::Practice, {"C"}, PadButton::LeftStick},
    {Control::Undo, "undo", Scope::Practice, {}, PadButton::LeftBumper},
    {Control::Redo, "redo", Scope::Practice, {}, PadButton::RightBumper},
    {Control::Margin, "margin", Scope::Practice, {"M"}, PadButton::RightStick},
    {Control::Pause, "pause", Scope::Practice, {"P"}},
    {Control::More, "more", Scope::Practice, {"O"}, PadButton::View},
    {Control::ScrollUp, "scrollUp", Scope::Practice, {"PageUp"}, PadButton::RightStickUp},
    {Control::ScrollDown, "scrollDown", Scope::Practice, {"PageDown"}, PadButton::RightStickDown},
    {Control::SelectAll, "selectAll", Scope::Practice},
    {Control::SelectAlike, "selectAlike", Scope::Practice, {"Equal"}},
    {Control::LightTool, "lightTool", Scope::Practice, {"I"}},
    {Control::LightPairs, "lightPairs", Scope::Practice, {"Y"}},
    {Control::TintTool, "tintTool", Scope::Practice, {"T"}},
    {Control::LinkTool, "linkTool", Scope::Practice, {"N"}},
    {Control::DigitFirst, "digitFirst", Scope::Practice, {"G"}},
});

constexpr const ControlRule &ruleOf(Control control)
{
    return controlRules[indexOf(control)];
}

constexpr std::optional<Digit> digitOf(Control control)
{
    return Digit::checked(static_cast<int>(control) + 1);
}

constexpr Control controlOf(Digit digit)
{
    return static_cast<Control>(digit.index());
}

constexpr bool isPointing(Control control)
{
    return control == Control::PointToPlace || control == Control::PointToJot;
}

/// Zero for all but the four moves. Down is positive.
constexpr QPoint directionOf(Control control)
{
    const auto is = [control](Control move) { return control == move ? 1 : 0; };
    return {is(Control::Right) - is(Control::Left), is(Control::Down) - is(Control::Up)};
}

/// Whether holding its key does it again. A repeated digit would be a second mistake.
constexpr bool repeats(Control control)
{
    return !directionOf(control).isNull() || control == Control::Undo || control == Control::Redo
           || control == Control::ScrollUp || control == Control::ScrollDown;
}

/// Where a move leads from a cell, wrapping at the edges; nothing for other controls.
constexpr std::optional<Cell> moved(Cell cell, Control control)
{
    const QPoint step = directionOf(control);
    if (step.isNull())
        return std::nullopt;
    return Cell((cell.row() + 9 + step.y()) % 9, (cell.column() + 9 + step.x()) % 9);
}

struct Press
{
    Control control = Control::Back;
    /// The jot modifier is held, which turns a digit into a jotting.
    bool jotting = false;
    /// In practice, the ability modifier turns a digit into a corner mark.
    bool corner = false;

    bool operator==(const Press &) const = default;
};

} // namespace sudoduel
