#pragma once

#include "core/match/seat_view.h"

namespace sudoduel {

/// An ability that has been paid for, and was not blocked.
struct AbilityCast
{
    MatchState &state;
    SeatIndex user;
    SeatIndex target;
    /// Present if it needs one.
    std::optional<Digit> digit;
    AbilityTerms terms;
    Events &events;

    SeatState &targetSeat() const { return state.seats[target]; }
};

/// A running ability, as the seat that it runs on meets it.
struct AbilityRun
{
    const Effects &effects;
    AbilityTerms terms;
    Millis now;

    Period period() const { return effects.periodOf(terms.ability); }
};

/// A running ability, just after any seat's command.
struct AbilityUpdate
{
    MatchState &state;
    /// The one that it runs on.
    SeatIndex seat;
    AbilityTerms terms;
    Millis now;
};

/// An event that concerns a seat on which the ability has been used.
struct AbilitySequel
{
    const Event &event;
    /// That seat, before the command that caused the event.
    const SeatState &before;
    AbilityTerms terms;
    Millis at;
};

/// How an ability disturbs a bot, which stands for a person, at the moment that it starts to run on it.
struct BotUpset
{
    /// In percent of its time for a cell.
    int delayPercent = 0;
    /// How many of its next cells take longer.
    int slowCells = 0;
    /// It thinks again about the jottings, or the digit, that it was about to write.
    bool dropsJottings = false;
    bool dropsPlan = false;
};

/// All that one ability does. Its file sets what it needs, in this order; the rest does nothing.
struct AbilityBehaviour
{
    /// Its user picks a digit.
    bool needsDigit = false;
    /// It runs on its user, not on its target.
    bool runsOnUser = false;
    /// It needs an empty cell, and a helper's goes to the teammate whom they are helping.
    bool fillsCells = false;
    /// It is of no use to two at one screen.
    bool needsHiddenBoards = false;

    /// Why it would add nothing to what the target already has.
    std::optional<Refusal> (*findRefusal)(const Effects &) = [](const Effects &) {
        return std::optional<Refusal>();
    };
    /// What happens at once. It then runs for its duration, unless this returns false.
    bool (*takeEffect)(const AbilityCast &) = [](const AbilityCast &) { return true; };

    // While it runs on a seat.

    /// The cells that the seat cannot see, on its own board or else on a teammate's.
    CellSet (*hiddenCells)(const AbilityRun &, bool isOwnBoard) = [](const AbilityRun &, bool) {
        return CellSet();
    };
    /// When those next change, if they do before its end.
    std::optional<Millis> (*nextChange)(const AbilityRun &) = [](const AbilityRun &) {
        return std::optional<Millis>();
    };
    /// Whether the seat sees this opponent's digits.
    bool (*reveals)(const Effects &, SeatIndex opponent) = [](const Effects &, SeatIndex) { return false; };
    /// Which of them.
    CellSet (*revealedCells)(const AbilityRun &) = [](const AbilityRun &) { return CellSet::all(); };
    /// The digits that the seat can neither place nor jot.
    DigitSet (*forbids)(const Effects &) = [](const Effects &) { return DigitSet(); };
    /// What a cell pays that would otherwise pay `points`.
    int (*cellPoints)(int points, const AbilityTerms &) = [](int points, const AbilityTerms &) {
        return points;
    };
    /// Keeps up with the grids, from the command that started it on.
    void (*update)(const AbilityUpdate &) = [](const AbilityUpdate &) {};

    /// For the review: what an event adds to the count of what its latest use achieved.
    int (*tally)(const AbilitySequel &) = [](const AbilitySequel &) { return 0; };

    // For bots.

    /// Asked when it is ready, and no shield is in its way.
    bool (*isWorthUsing)(const SeatView &) = [](const SeatView &) { return true; };
    /// Asked if it needs a digit.
    Digit (*chooseDigit)(const SeatView &) = [](const SeatView &) { return Digit(); };
    /// `jottedCells` is how many cells had jottings just before.
    BotUpset (*upset)(int jottedCells) = [](int) { return BotUpset(); };
};

inline const AbilityBehaviour &behaviourOf(Ability ability)
{
    return *ruleOf(ability).behaviour;
}

inline bool runsOnOpponent(Ability ability)
{
    return ruleOf(ability).hostile && !behaviourOf(ability).runsOnUser;
}

/// By all that runs on a seat.
inline DigitSet forbiddenDigits(const Effects &effects, Millis now)
{
    DigitSet digits;
    for (const AbilityRule &rule : abilityRules) {
        if (effects.isRunning(rule.ability, now))
            digits |= rule.behaviour->forbids(effects);
    }
    return digits;
}

/// Whether the ruleset's respite still protects a seat from attacks of that tier.
inline bool isRecovering(const Effects &effects, Tier tier, const Ruleset &ruleset, Millis now)
{
    return ruleset.respite > 0ms && std::ranges::any_of(abilityRules, [&](const AbilityRule &rule) {
               const Period run = effects.periodOf(rule.ability);
               return rule.tier == tier && runsOnOpponent(rule.ability) && run != Period()
                      && now < run.until + ruleset.respite;
           });
}

} // namespace sudoduel
