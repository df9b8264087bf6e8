#pragma once

#include "core/match/ability.h"

#include <span>

namespace sudoduel {

/// Their numbers are part of the protocol, so a new one goes last.
enum class RulesetId : std::uint8_t { Classic, Standard1 };

/// The names used in files and on the command line, in the order of the enum.
inline constexpr auto rulesetIds = std::to_array<std::string_view>({"classic", "standard-1"});

constexpr std::string_view idOf(RulesetId ruleset)
{
    return rulesetIds[indexOf(ruleset)];
}

constexpr std::optional<RulesetId> rulesetFromId(std::string_view id)
{
    return enumFromId<RulesetId>(rulesetIds, id);
}

/// One ability's figures in one ruleset. AbilityRule explains the last three.
struct AbilityTerms
{
    Ability ability = Ability::Peek;
    int cost = 0;
    Millis cooldown{};
    Millis duration{};
    int strength = 0;
    Millis onset{};

    constexpr bool operator==(const AbilityTerms &) const = default;
};

/// Those of its row and its tier.
constexpr AbilityTerms usualTermsOf(Ability ability)
{
    const AbilityRule &rule = ruleOf(ability);
    return {ability, costOf(rule.tier), cooldownOf(rule.tier), rule.duration, rule.strength, rule.onset};
}

/// Something that can put one team ahead of the other when time runs out.
enum class Decider : std::uint8_t { MorePoints, MoreCells, FewerMistakes };

/// What a move earns where players race.
struct RacePoints
{
    /// For a cell that was never jotted in or tried.
    int firstTry = 0;
    int laterTry = 0;
    /// For a row, column or box.
    int unit = 0;
};

/// What a move earns in Score attack and Turns.
struct ScoredPoints
{
    int validFill = 0;
    /// For an invalid digit, a pass, or a turn that runs out.
    int miss = 0;
    int hint = 0;
    int passesForAFreeCell = 0;
};

/// Every figure of balance. Replays name theirs by its id, so one that has been released never changes.
struct Ruleset
{
    RulesetId id = RulesetId::Classic;
    RacePoints race;
    /// After the first mistake, the second and so on. The last holds for all later ones.
    std::span<const Millis> freezes;
    /// The first that is not level decides.
    std::span<const Decider> atTime;
    /// Those that can be used, with at least one of each tier. Hashes depend on their order.
    std::span<const AbilityTerms> abilities;
    ScoredPoints scored;

    /// `mistakes` includes the one that has just been made.
    Millis freezeAfter(int mistakes) const;
    bool has(Ability ability) const;
    /// The usual ones, for an ability that it does not have.
    AbilityTerms termsOf(Ability ability) const;
    /// Without the abilities that it does not have.
    Loadout allowedOf(Loadout loadout) const;
};

/// It lasts as long as the program.
const Ruleset &rulesetOf(RulesetId id);

} // namespace sudoduel
