#include "app/desktop/kit/input/presets.h"

namespace sudoduel {
namespace {

using Choices = std::vector<std::pair<Control, const char *>>;

Choices choicesOf(Preset preset)
{
    using enum Control;
    switch (preset) {
    case Preset::Wasd:
        return {{Up, "W"},           {Left, "A"},         {Down, "S"},
                {Right, "D"},        {BasicAbility, "Q"}, {AdvancedAbility, "E"},
                {EliteAbility, "R"}, {ClearJottings, "F"}};
    case Preset::ArrowsAndNumpad:
        return {{Digit1, "Num1"},
                {Digit2, "Num2"},
                {Digit3, "Num3"},
                {Digit4, "Num4"},
                {Digit5, "Num5"},
                {Digit6, "Num6"},
                {Digit7, "Num7"},
                {Digit8, "Num8"},
                {Digit9, "Num9"},
                {ToggleJotting, "Num0"},
                {ClearJottings, "NumPeriod"},
                {BasicAbility, "NumDivide"},
                {AdvancedAbility, "NumMultiply"},
                {EliteAbility, "NumMinus"},
                {Hint, "NumPlus"}};
    case Preset::OneHand:
        return {{Digit1, "Q"},       {Digit2, "W"},
                {Digit3, "E"},       {Digit4, "A"},
                {Digit5, "S"},       {Digit6, "D"},
                {Digit7, "Z"},       {Digit8, "X"},
                {Digit9, "C"},       {Up, "T"},
                {Left, "F"},         {Down, "G"},
                {Right, "H"},        {ClearJottings, "R"},
                {BasicAbility, "1"}, {AdvancedAbility, "2"},
                {EliteAbility, "3"}, {Undo, "1"},
                {Redo, "2"},         {Check, "3"},
                {Hint, "V"},         {Accept, "B"},
                {Zero, "4"},         {SelectAll, "5"},
                {TintTool, "6"},     {DigitFirst, "7"}};
    case Preset::Vi:
        return {{Left, "H"},          {Down, "J"}, {Up, "K"},       {Right, "L"},
                {ClearJottings, "X"}, {Undo, "U"}, {Redo, "Mod+R"}, {Hint, "Slash"}};
    }
    return {};
}

} // namespace

Bindings withPreset(const Bindings &bindings, Preset preset)
{
    const Bindings defaults;
    Bindings result;
    for (const auto &[control, id] : choicesOf(preset))
        result.bind({control, Slot::Kind::Main}, *chordFromId(id));
    for (const ControlRule &rule : controlRules) {
        const Slot alternative{rule.control, Slot::Kind::Alternative};
        const Trigger &displaced = defaults.at({rule.control, Slot::Kind::Main});
        if (std::holds_alternative<Chord>(displaced) && result.conflictsOf(alternative, displaced).empty())
            result.bind(alternative, displaced);
        for (const Slot::Kind kept : {Slot::Kind::Pad, Slot::Kind::Second})
            result.bind({rule.control, kept}, bindings.at({rule.control, kept}));
    }
    return result;
}

} // namespace sudoduel
