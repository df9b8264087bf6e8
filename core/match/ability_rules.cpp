#include "core/match/ability_rules.h"

#include "core/match/scoring.h"

#include <utility>

namespace sudoduel {
namespace {

constexpr int cellsPerHint = 2;

SeatIndex targetOf(const MatchState &state, SeatIndex user, action::UseAbility use)
{
    return use.target.value_or(ruleOf(use.ability).hostile ? rivalOf(state.setup(), user) : user);
}

/// Returns false if the grid is full, so that there is nothing to hide.
bool chooseRedactedLine(SeatState &seat, Random &dice)
{
    UnitSet unfinished;
    for (const Cell cell : seat.grid.emptyCells())
        unfinished |= unitsOf(cell) - unitsOfKind(UnitKind::Box);
    if (!unfinished.empty())
        seat.effects.redactedLine = dice.pick(unfinished);
    return !unfinished.empty();
}

void takeEffect(MatchState &state, const Command &command, action::UseAbility use, Events &events)
{
    const SeatIndex targetIndex = targetOf(state, command.seat, use);
    SeatState &target = state.seats[targetIndex];
    Effects *affected = &target.effects;
    switch (use.ability) {
    case Ability::Peek:
        affected = &state.seats[command.seat].effects;
        affected->peekedSeat = targetIndex;
        break;
    case Ability::Rotate:
        affected->quarterTurns += state.dice.below(2) == 0 ? 1 : -1;
        break;
    case Ability::Redact:
        if (!chooseRedactedLine(target, state.dice))
            return;
        break;
    case Ability::Shield:
        affected->shielded = true;
        break;
    case Ability::Hint:
        for (int count = 0; count < cellsPerHint && !target.grid.emptyCells().empty(); ++count)
            fillByHint(state, targetIndex, state.dice.pick(target.grid.emptyCells()), events);
        break;
    case Ability::Erase:
        target.jottings = {};
        break;
    case Ability::Lock:
        affected->lockedDigit = *use.digit;
        break;
    case Ability::Double:
    case Ability::Blind:
        break;
    }
    affected->periods[indexOf(use.ability)] = {command.at, command.at + ruleOf(use.ability).duration};
}

} // namespace

std::optional<Refusal> findAbilityRefusal(const MatchState &state, const Command &command,
                                          action::UseAbility use)
{
    const AbilityRule &rule = ruleOf(use.ability);
    const SeatIndex target = targetOf(state, command.seat, use);
    const TeamIndex team = state.teamOf(command.seat);
    if (!state.rule().isContest())
        return Refusal::NotInThisMode;
    if (!state.setup().seats[command.seat].loadout.contains(use.ability))
        return Refusal::NotBrought;
    if (target < 0 || target >= std::ssize(state.seats) || (state.teamOf(target) != team) != rule.hostile)
        return Refusal::WrongTarget;
    if (use.ability == Ability::Hint && state.seats[target].grid.emptyCells().empty())
        return Refusal::WrongTarget;
    if (state.seats[command.seat].cooldowns[indexOf(rule.tier)].contains(command.at))
        return Refusal::CoolingDown;
    if (use.ability == Ability::Shield && state.seats[target].effects.shielded)
        return Refusal::AlreadyShielded;
    if (state.points[team] < costOf(rule.tier))
        return Refusal::TooFewPoints;
    if (use.ability == Ability::Lock && !use.digit)
        return Refusal::NoDigitChosen;
    return std::nullopt;
}

void useAbility(MatchState &state, const Command &command, action::UseAbility use, Events &events)
{
    const AbilityRule &rule = ruleOf(use.ability);
    state.points[state.teamOf(command.seat)] -= costOf(rule.tier);
    state.seats[command.seat].cooldowns[indexOf(rule.tier)] = {command.at,
                                                               command.at + cooldownOf(rule.tier)};

    const SeatIndex target = targetOf(state, command.seat, use);
    const bool blocked = rule.hostile && std::exchange(state.seats[target].effects.shielded, false);
    events.push_back({command.seat, event::AbilityUsed{use.ability, target, blocked}});
    if (!blocked)
        takeEffect(state, command, use, events);
}

} // namespace sudoduel
