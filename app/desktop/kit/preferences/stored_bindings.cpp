#include "app/desktop/kit/preferences/stored_bindings.h"

#include "app/desktop/kit/preferences/settings_file.h"
#include "app/files/json_fields.h"

namespace sudoduel {
namespace {

constexpr QLatin1StringView nothing("none");
constexpr QLatin1StringView jotKey("modifiers/jot");
constexpr QLatin1StringView abilityKey("modifiers/ability");

QString keyOf(Slot slot)
{
    constexpr std::array groups{"keys/", "alternativeKeys/", "controller/", "secondPlayer/"};
    return groups[indexOf(slot.kind)] + toQString(ruleOf(slot.control).id);
}

QString textOf(const Trigger &trigger)
{
    return std::visit(Overloaded{
                          [](std::monostate) { return QString(nothing); },
                          [](Chord chord) { return idOf(chord); },
                          [](PadButton button) { return toQString(padButtonIds[indexOf(button)]); },
                      },
                      trigger);
}

std::optional<Trigger> triggerFrom(const QString &text, Slot::Kind kind)
{
    if (text.isEmpty() || text.toLower() == nothing)
        return Trigger();
    if (kind == Slot::Kind::Pad)
        return enumFromId<PadButton>(padButtonIds, text.toLower().toStdString());
    return chordFromId(text);
}

std::optional<Modifier> readModifier(SettingsFile &file, const QString &key, std::optional<Modifier> taken)
{
    const std::optional<QString> text = file.read(key);
    const std::optional<Modifier> modifier =
        text ? enumFromId<Modifier>(modifierIds, text->toLower().toStdString()) : std::nullopt;
    if (!text || (modifier && modifier != taken))
        return modifier;
    file.reject(key);
    return std::nullopt;
}

std::vector<Slot> allSlots()
{
    std::vector<Slot> every;
    for (const Slot::Kind kind : allSlotKinds) {
        for (const ControlRule &rule : controlRules)
            every.push_back({rule.control, kind});
    }
    return every;
}

} // namespace

Bindings readBindings(SettingsFile &file)
{
    const Bindings defaults;
    Bindings bindings;
    for (const Slot slot : allSlots())
        bindings.bind(slot, {});
    std::vector<Slot> unset;
    for (const Slot slot : allSlots()) {
        const std::optional<QString> text = file.read(keyOf(slot));
        const std::optional<Trigger> trigger = text ? triggerFrom(*text, slot.kind) : std::nullopt;
        if (trigger && Bindings::accepts(slot, *trigger) && bindings.conflictsOf(slot, *trigger).empty()) {
            bindings.bind(slot, *trigger);
            continue;
        }
        unset.push_back(slot);
        if (text)
            file.reject(keyOf(slot));
    }
    for (const Slot slot : unset) {
        if (bindings.conflictsOf(slot, defaults.at(slot)).empty())
            bindings.bind(slot, defaults.at(slot));
    }

    const std::optional<Modifier> jot = readModifier(file, jotKey, std::nullopt);
    bindings.setJotModifier(jot.value_or(bindings.jotModifier()));
    bindings.setAbilityModifier(readModifier(file, abilityKey, jot).value_or(bindings.abilityModifier()));
    return bindings;
}

QVariantMap changesBetween(const Bindings &before, const Bindings &after)
{
    QVariantMap changes;
    for (const Slot slot : allSlots()) {
        if (before.at(slot) != after.at(slot))
            changes[keyOf(slot)] = textOf(after.at(slot));
    }
    if (before.jotModifier() != after.jotModifier() || before.abilityModifier() != after.abilityModifier()) {
        changes[jotKey] = toQString(modifierIds[indexOf(after.jotModifier())]);
        changes[abilityKey] = toQString(modifierIds[indexOf(after.abilityModifier())]);
    }
    return changes;
}

} // namespace sudoduel
