#include "core/match/ability_rules.h"

#include "core/match/ability_behaviour.h"
#include "core/match/places.h"

#include <utility>

namespace sudoduel {
namespace {

SeatIndex targetOf(const MatchState &state, SeatIndex user, action::UseAbility use)
{
    if (use.target || !ruleOf(use.ability).hostile)
        return use.target.value_or(user);
    return state.rule().hasPlaces ? rivalAmong(state, raceOrder(state), user) : rivalOf(state.setup(), user);
}

bool isProtected(const MatchState &state, SeatIndex target, Tier tier, Millis now)
{
    const SeatState &seat = state.seats[target];
    return now < seat.racer.shelteredUntil[indexOf(tier)]
           || isRecovering(seat.effects, tier, state.ruleset(), now);
}

} // namespace

std::optional<Refusal> findAbilityRefusal(const MatchState &state, const Command &command,
                                          action::UseAbility use)
{
    const AbilityRule &rule = ruleOf(use.ability);
    const AbilityBehaviour &behaviour = behaviourOf(use.ability);
    const SeatIndex target = targetOf(state, command.seat, use);
    const TeamIndex team = state.teamOf(command.seat);
    if (!state.rule().hasAbilities)
        return Refusal::NotInThisMode;
    if (!state.setup().seats[command.seat].loadout.contains(use.ability) || !state.ruleset().has(use.ability))
        return Refusal::NotBrought;
    if (target < 0 || target >= std::ssize(state.seats) || (state.teamOf(target) != team) != rule.hostile)
        return Refusal::WrongTarget;
    if (isOutOfRace(state, target) || (behaviour.fillsCells && state.seats[target].grid.emptyCells().empty()))
        return Refusal::WrongTarget;
    if (state.seats[command.seat].cooldowns[indexOf(rule.tier)].contains(command.at))
        return Refusal::CoolingDown;
    if (const std::optional<Refusal> refusal = behaviour.findRefusal(state.seats[target].effects))
        return refusal;
    if (runsOnOpponent(use.ability) && isProtected(state, target, rule.tier, command.at))
        return Refusal::TargetRecovering;
    if (state.pointsOf(command.seat) < state.ruleset().termsOf(use.ability).cost)
        return Refusal::TooFewPoints;
    if (behaviour.needsDigit && !use.digit)
        return Refusal::NoDigitChosen;
    return std::nullopt;
}

void useAbility(MatchState &state, const Command &command, action::UseAbility use, Events &events)
{
    const AbilityRule &rule = ruleOf(use.ability);
    const SeatIndex target = targetOf(state, command.seat, use);
    const SeatIndex runsOn = rule.behaviour->runsOnUser ? command.seat : target;
    const AbilityTerms terms = state.ruleset().termsOf(use.ability).forPuzzle(state.toFillOf(runsOn));
    state.addPoints(command.seat, -terms.cost);
    state.seats[command.seat].cooldowns[indexOf(rule.tier)] = {command.at, command.at + terms.cooldown};
    // So a whole field can attack one seat no more often than a single opponent could.
    if (state.rule().hasPlaces && runsOnOpponent(use.ability))
        state.seats[target].racer.shelteredUntil[indexOf(rule.tier)] = command.at + terms.cooldown;

    const bool blocked = rule.hostile && std::exchange(state.seats[target].effects.shielded, false);
    events.push_back({command.seat, event::AbilityUsed{use.ability, target, blocked}});
    if (blocked)
        state.addPoints(target, terms.cost * state.ruleset().termsOf(Ability::Shield).strength / 100);
    if (blocked || !rule.behaviour->takeEffect({state, command.seat, target, use.digit, terms, events}))
        return;
    state.seats[runsOn].effects.periods[indexOf(use.ability)] = {command.at, command.at + terms.duration};
}

void updateAbilities(MatchState &state, Millis now)
{
    for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat) {
        for (const AbilityTerms &terms : state.ruleset().abilities) {
            if (state.seats[seat].effects.isRunning(terms.ability, now))
                behaviourOf(terms.ability).update({state, seat, terms, now});
        }
    }
}

} // namespace sudoduel
