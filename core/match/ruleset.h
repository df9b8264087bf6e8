#pragma once

#include "core/match/ability.h"
#include "core/people/pace.h"

#include <span>

namespace sudoduel {

/// Their numbers are part of the protocol, so a new one goes last.
enum class RulesetId : std::uint8_t { Classic, Standard1 };

/// The one that new matches mean by Standard.
constexpr RulesetId currentStandard = RulesetId::Standard1;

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

/// One ability's figures in one ruleset. AbilityRule explains duration, strength and onset.
struct AbilityTerms
{
    Ability ability = Ability::Peek;
    int cost = 0;
    Millis cooldown{};
    Millis duration{};
    int strength = 0;
    Millis onset{};
    /// For one that is worth a cell or two, and so a greater share of a shorter puzzle: with fewer cells to
    /// fill than this, its cooldown grows in proportion.
    int restsLongerBelow = 0;
    /// For one that matters less on a fuller board: the same for its duration, which at most doubles.
    int lastsLongerBelow = 0;
    /// If not zero, it ends this soon once it leaves its target nothing to do.
    Millis longestStandstill{};
    /// Its user's other abilities stop resting.
    bool endsRests = false;

    /// As they are when it runs on a seat with that many cells to fill.
    AbilityTerms forPuzzle(int toFill) const;

    constexpr bool operator==(const AbilityTerms &) const = default;
};

/// Those of its row and its tier.
constexpr AbilityTerms usualTermsOf(Ability ability)
{
    const AbilityRule &rule = ruleOf(ability);
    return {ability, costOf(rule.tier), cooldownOf(rule.tier), rule.duration, rule.strength, rule.onset};
}

/// Something that can put one team ahead of the other when time runs out.
enum class Decider : std::uint8_t {
    MorePoints,
    MoreCells,
    FewerMistakes,
    /// See progressOf().
    MoreProgress,
};

/// What a move earns where players race.
struct RacePoints
{
    /// For a cell that was never jotted in or tried.
    int firstTry = 0;
    int laterTry = 0;
    /// For a row, column or box.
    int unit = 0;
    /// What each player has at the start.
    int start = 0;
};

/// How a ruleset fits its figures to each seat.
struct Fitting
{
    /// A cell pays its stated points in a puzzle with this many to fill. With half as many it pays double.
    int usualToFill = 0;
    /// Freezes are as stated up to this pace, and grow with a slower one.
    Pace usualPace{};
    Millis longestFreeze{};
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
    /// Absent if the figures are the same for every pace and puzzle.
    std::optional<Fitting> fitting;
    /// A frozen player cannot see the board either, and so cannot use the time.
    bool freezeHidesBoard = false;
    /// If not zero, an attack is refused until this long after the last of its tier on that target has ended.
    Millis respite{};
    /// How many mistakes a wrong guess counts as, for every freeze but a player's first. A wrong digit is
    /// only a slip if it clashes with another, and a single gave the right one.
    int guessWeight = 1;
    /// What a wrong guess pays the other team.
    int guessReward = 0;

    /// `mistakes` includes the one that has just been made. This is the freeze as stated.
    Millis freezeAfter(int mistakes) const;
    Millis freezeAfter(int mistakes, Pace pace) const;
    /// What `longestFreeze` cuts from that. A rival gets the cells that they would have filled meanwhile, so
    /// that nobody has to sit it out.
    Millis forfeitAfter(int mistakes, Pace pace) const;
    /// In a puzzle with that many cells to fill.
    RacePoints pointsFor(int toFill) const;
    bool has(Ability ability) const;
    /// The usual ones, for an ability that it does not have.
    AbilityTerms termsOf(Ability ability) const;
    /// Without the abilities that it does not have.
    Loadout allowedOf(Loadout loadout) const;
};

/// It lasts as long as the program.
const Ruleset &rulesetOf(RulesetId id);

} // namespace sudoduel
