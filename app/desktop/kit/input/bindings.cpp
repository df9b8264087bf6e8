#include "app/desktop/kit/input/bindings.h"

namespace sudoduel {
namespace {

constexpr QLatin1StringView modifierPrefix("Mod+");

Trigger defaultOf(Slot slot)
{
    const ControlRule &rule = ruleOf(slot.control);
    if (slot.kind == Slot::Kind::Pad)
        return rule.button ? Trigger(*rule.button) : Trigger();
    const std::string_view id =
        slot.kind == Slot::Kind::Second ? rule.secondKey : rule.keys[indexOf(slot.kind)];
    return id.empty() ? Trigger() : *chordFromId(QString::fromLatin1(id.data(), std::ssize(id)));
}

/// Whether `trigger` sets off a control that is bound to `bound`, in that scope.
bool setsOff(const Trigger &trigger, Control control, const Trigger &bound, Scope scope)
{
    if (std::holds_alternative<std::monostate>(trigger) || !overlap(ruleOf(control).scope, scope))
        return false;
    const auto *chord = std::get_if<Chord>(&trigger);
    const bool isCornerMark = chord && digitOf(control) && scope != Scope::Duel;
    return trigger == bound || (isCornerMark && bound == Trigger(Chord{chord->key}));
}

bool acceptsChord(Slot slot, Chord chord)
{
    const bool isForDuels = slot.kind == Slot::Kind::Second || ruleOf(slot.control).scope == Scope::Duel;
    return exists(slot) && isBindable(chord.key) && (!chord.modified || takesModifier(slot))
           && (chord.key != PhysicalKey::Tab || isForDuels);
}

/// Whether two slots can be in use by one player at one time.
bool meet(Slot one, Slot other)
{
    return (one.kind == Slot::Kind::Second) == (other.kind == Slot::Kind::Second)
           && overlap(ruleOf(one.control).scope, ruleOf(other.control).scope);
}

} // namespace

QString idOf(Chord chord)
{
    return chord.modified ? modifierPrefix + idOf(chord.key) : idOf(chord.key);
}

std::optional<Chord> chordFromId(const QString &id)
{
    const bool modified = id.startsWith(modifierPrefix, Qt::CaseInsensitive);
    const std::optional<PhysicalKey> key =
        physicalKeyFromId(modified ? id.sliced(modifierPrefix.size()) : id);
    return key ? std::optional(Chord{*key, modified}) : std::nullopt;
}

Bindings::Bindings()
{
    for (const ControlRule &rule : controlRules) {
        for (const Slot::Kind kind : allSlotKinds)
            trigger({rule.control, kind}) = defaultOf({rule.control, kind});
    }
}

bool Bindings::accepts(Slot slot, const Trigger &trigger)
{
    const bool isPad = slot.kind == Slot::Kind::Pad;
    return std::visit(Overloaded{
                          [](std::monostate) { return true; },
                          [&](PadButton button) { return isPad && isBindable(button); },
                          [&](Chord chord) { return !isPad && acceptsChord(slot, chord); },
                      },
                      trigger);
}

std::vector<Slot> Bindings::conflictsOf(Slot slot, const Trigger &trigger) const
{
    std::vector<Slot> conflicts;
    if (std::holds_alternative<std::monostate>(trigger))
        return conflicts;
    for (const ControlRule &rule : controlRules) {
        for (const Slot::Kind kind : allSlotKinds) {
            const Slot other{rule.control, kind};
            if (other != slot && meet(slot, other)
                && (setsOff(trigger, rule.control, at(other), ruleOf(slot.control).scope)
                    || setsOff(at(other), slot.control, trigger, rule.scope)))
                conflicts.push_back(other);
        }
    }
    return conflicts;
}

void Bindings::bind(Slot slot, const Trigger &trigger)
{
    if (!accepts(slot, trigger))
        return;
    for (const Slot other : conflictsOf(slot, trigger))
        this->trigger(other) = {};
    this->trigger(slot) = trigger;
}

void Bindings::swap(Slot slot, const Trigger &trigger)
{
    const Trigger old = at(slot);
    const std::vector<Slot> losers = conflictsOf(slot, trigger);
    bind(slot, trigger);
    for (const Slot loser : losers) {
        if (at(slot) == trigger && conflictsOf(loser, old).empty())
            bind(loser, old);
    }
}

void Bindings::reset(Control control)
{
    for (const Slot::Kind kind : allSlotKinds)
        swap({control, kind}, defaultOf({control, kind}));
}

void Bindings::setJotModifier(Modifier modifier)
{
    if (modifier == m_abilityModifier)
        m_abilityModifier = m_jotModifier;
    m_jotModifier = modifier;
}

void Bindings::setAbilityModifier(Modifier modifier)
{
    if (modifier == m_jotModifier)
        m_jotModifier = m_abilityModifier;
    m_abilityModifier = modifier;
}

std::optional<Control> Bindings::controlOf(const Trigger &trigger, Scope scope) const
{
    for (const ControlRule &rule : controlRules) {
        for (const Slot::Kind kind : allSlotKinds) {
            if (kind != Slot::Kind::Second && setsOff(trigger, rule.control, at({rule.control, kind}), scope))
                return rule.control;
        }
    }
    return std::nullopt;
}

std::optional<Control> Bindings::secondPlayersControlOf(PhysicalKey key) const
{
    for (const ControlRule &rule : controlRules) {
        if (at({rule.control, Slot::Kind::Second}) == Trigger(Chord{key}))
            return rule.control;
    }
    return std::nullopt;
}

} // namespace sudoduel
