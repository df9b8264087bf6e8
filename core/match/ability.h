#pragma once

#include "core/match/enum_table.h"
#include "core/vocabulary.h"

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace sudoduel {

enum class Tier : std::uint8_t { Basic, Advanced, Elite };
constexpr std::array allTiers{Tier::Basic, Tier::Advanced, Tier::Elite};

/// Their numbers are part of the protocol, so a new one goes last.
enum class Ability : std::uint8_t { Peek, Rotate, Redact, Shield, Double, Hint, Erase, Blind, Lock };

/// Each is defined in a file of its own, in abilities/.
struct AbilityBehaviour;
extern const AbilityBehaviour peekBehaviour, rotateBehaviour, redactBehaviour, shieldBehaviour,
    doubleBehaviour, hintBehaviour, eraseBehaviour, blindBehaviour, lockBehaviour;

/// An ability's row. Its figures, like costOf() and cooldownOf(), are the usual ones, which Classic has. In a
/// match, ask the match's ruleset.
struct AbilityRule
{
    Ability ability;
    /// The name used in replays.
    std::string_view id;
    Tier tier;
    /// Aimed at an opponent, whose shield absorbs it.
    bool hostile;
    /// Zero for what happens at once or has no set end.
    Millis duration;
    const AbilityBehaviour *behaviour = nullptr;
    /// How much it does, for one that can do more or less. Its file says of what.
    int strength = 0;
    /// The first part of its duration, in which it is still setting in.
    Millis onset{};
};

/// How long the bar of Redact takes to cover its line; part of its duration.
constexpr Millis redactSweep = 2s;

/// In the order of the enum.
inline constexpr auto abilityRules = std::to_array<AbilityRule>({
    {Ability::Peek, "peek", Tier::Basic, true, 10s, &peekBehaviour},
    {Ability::Rotate, "rotate", Tier::Basic, true, 0s, &rotateBehaviour},
    {Ability::Redact, "redact", Tier::Basic, true, redactSweep + 10s, &redactBehaviour, 0, redactSweep},
    {Ability::Shield, "shield", Tier::Advanced, false, 0s, &shieldBehaviour},
    {Ability::Double, "double", Tier::Advanced, false, 30s, &doubleBehaviour, 2},
    {Ability::Hint, "hint", Tier::Advanced, false, 0s, &hintBehaviour, 2},
    {Ability::Erase, "erase", Tier::Elite, true, 0s, &eraseBehaviour},
    {Ability::Blind, "blind", Tier::Elite, true, 15s, &blindBehaviour},
    {Ability::Lock, "lock", Tier::Elite, true, 30s, &lockBehaviour},
});
static_assert(isInEnumOrder(abilityRules, &AbilityRule::ability));

constexpr const AbilityRule &ruleOf(Ability ability)
{
    return abilityRules[indexOf(ability)];
}

constexpr int costOf(Tier tier)
{
    return 15 * (static_cast<int>(tier) + 1);
}

constexpr Millis cooldownOf(Tier tier)
{
    return std::chrono::seconds(costOf(tier));
}

constexpr std::optional<Ability> abilityFromId(std::string_view id)
{
    for (const AbilityRule &rule : abilityRules) {
        if (rule.id == id)
            return rule.ability;
    }
    return std::nullopt;
}

/// The abilities that a player brings: at most one of each tier. Empty in a plain race.
class Loadout
{
public:
    constexpr Loadout() = default;
    constexpr Loadout(std::initializer_list<Ability> abilities)
    {
        for (const Ability ability : abilities)
            choose(ability);
    }

    /// Replaces the choice in the ability's tier.
    constexpr void choose(Ability ability) { m_byTier[indexOf(ruleOf(ability).tier)] = ability; }
    constexpr std::optional<Ability> in(Tier tier) const { return m_byTier[indexOf(tier)]; }
    constexpr bool contains(Ability ability) const { return in(ruleOf(ability).tier) == ability; }

    constexpr bool operator==(const Loadout &) const = default;

private:
    std::array<std::optional<Ability>, allTiers.size()> m_byTier{};
};

constexpr Loadout defaultLoadout{Ability::Peek, Ability::Shield, Ability::Lock};

} // namespace sudoduel
