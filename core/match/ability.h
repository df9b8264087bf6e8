#pragma once

#include "core/vocabulary.h"

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace sudoduel {

enum class Tier : std::uint8_t { Basic, Advanced, Elite };
constexpr std::array allTiers{Tier::Basic, Tier::Advanced, Tier::Elite};

enum class Ability : std::uint8_t { Peek, Rotate, Redact, Shield, Double, Hint, Erase, Blind, Lock };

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
};

/// How long the bar of Redact takes to cover its line; part of its duration.
constexpr Millis redactSweep = 2s;

/// In the order of the enum.
constexpr std::array<AbilityRule, 9> abilityRules{{
    {Ability::Peek, "peek", Tier::Basic, true, 10s},
    {Ability::Rotate, "rotate", Tier::Basic, true, 0s},
    {Ability::Redact, "redact", Tier::Basic, true, redactSweep + 10s},
    {Ability::Shield, "shield", Tier::Advanced, false, 0s},
    {Ability::Double, "double", Tier::Advanced, false, 30s},
    {Ability::Hint, "hint", Tier::Advanced, false, 0s},
    {Ability::Erase, "erase", Tier::Elite, true, 0s},
    {Ability::Blind, "blind", Tier::Elite, true, 15s},
    {Ability::Lock, "lock", Tier::Elite, true, 30s},
}};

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
