#pragma once

#include "app/desktop/kit/input/control.h"
#include "app/desktop/kit/input/physical_key.h"

#include <variant>
#include <vector>

namespace sudoduel {

enum class Modifier : std::uint8_t { Shift, Ctrl, Alt };
constexpr std::array<std::string_view, 3> modifierIds{"shift", "ctrl", "alt"};

struct Chord
{
    PhysicalKey key{};
    /// Needs the ability modifier, whichever that is.
    bool modified = false;

    bool operator==(const Chord &) const = default;
};

/// "W" or "Mod+1".
QString idOf(Chord chord);
std::optional<Chord> chordFromId(const QString &id);

/// What a slot holds: nothing, a chord or a controller's button.
using Trigger = std::variant<std::monostate, Chord, PadButton>;

struct Slot
{
    /// `Second` is the key of the second player at one keyboard.
    enum class Kind : std::uint8_t { Main, Alternative, Pad, Second };

    Control control{};
    Kind kind{};

    bool operator==(const Slot &) const = default;
};

inline constexpr std::array allSlotKinds{Slot::Kind::Main, Slot::Kind::Alternative, Slot::Kind::Pad,
                                         Slot::Kind::Second};

/// Whether the control has a slot of that kind at all.
constexpr bool exists(Slot slot)
{
    if (slot.kind == Slot::Kind::Second)
        return !ruleOf(slot.control).secondKey.empty();
    return slot.kind == Slot::Kind::Pad || !isPointing(slot.control);
}

/// A digit's key cannot need the ability modifier, which changes its meaning; nor can the second
/// player's, since the modifiers are the first player's.
constexpr bool takesModifier(Slot slot)
{
    return slot.kind != Slot::Kind::Second && !digitOf(slot.control);
}

/// Which keys and buttons do what in a game. No trigger ever means two things in one scope, except that
/// the second player's keys are a set of their own. Menus take no notice of it, so no choice can lock a
/// player out of them.
class Bindings
{
public:
    /// The defaults.
    Bindings();

    const Trigger &at(Slot slot) const { return m_triggers[indexOf(slot.control)][indexOf(slot.kind)]; }
    /// Whether the slot is for such a trigger. Tab is only for duels: elsewhere it moves the focus.
    static bool accepts(Slot slot, const Trigger &trigger);
    /// The other slots that would lose their trigger to this one.
    std::vector<Slot> conflictsOf(Slot slot, const Trigger &trigger) const;

    /// Empties the slots that conflict. Does nothing with a trigger that the slot does not accept.
    void bind(Slot slot, const Trigger &trigger);
    /// Like bind(), but hands the slot's old trigger to those that conflict, where they can take it.
    void swap(Slot slot, const Trigger &trigger);
    /// Swaps the control's defaults back in.
    void reset(Control control);

    Modifier jotModifier() const { return m_jotModifier; }
    Modifier abilityModifier() const { return m_abilityModifier; }
    /// Choosing the other one's modifier exchanges the two.
    void setJotModifier(Modifier modifier);
    void setAbilityModifier(Modifier modifier);

    /// Takes no notice of the second player's keys.
    std::optional<Control> controlOf(const Trigger &trigger, Scope scope) const;
    std::optional<Control> secondPlayersControlOf(PhysicalKey key) const;

    bool operator==(const Bindings &) const = default;

private:
    Trigger &trigger(Slot slot) { return m_triggers[indexOf(slot.control)][indexOf(slot.kind)]; }

    std::array<std::array<Trigger, allSlotKinds.size()>, controlRules.size()> m_triggers{};
    Modifier m_jotModifier = Modifier::Shift;
    Modifier m_abilityModifier = Modifier::Ctrl;
};

} // namespace sudoduel
