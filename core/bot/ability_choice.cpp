#include "core/bot/ability_choice.h"

#include "core/match/ability_behaviour.h"

#include <vector>

namespace sudoduel {
namespace {

/// This close to a likely time-out that points decide, they are worth more than anything they buy.
constexpr Millis hoardingTime = 60s;

int cellsLeft(const PlayerView &player)
{
    return player.cellsThatAre(CellKind::Empty).size();
}

bool expectsTimeOut(const SeatView &view, Millis pace)
{
    const Millis timeLeft = view.limit - view.now;
    const PlayerView &rival = view.players[view.rival];
    return timeLeft < hoardingTime && pace * cellsLeft(view.own()) > timeLeft
           && view.now * cellsLeft(rival) > timeLeft * rival.filled;
}

bool isWorthUsing(const SeatView &view, Ability ability)
{
    const PlayerView &rival = view.players[view.rival];
    const Tier tier = ruleOf(ability).tier;
    if (runsOnOpponent(ability)
        && (view.now < rival.shelteredUntil[indexOf(tier)]
            || isRecovering(rival.effects, tier, *view.ruleset, view.now)))
        return false;
    // A shield is for the cheap ability to break, not the dear one.
    if (rival.effects.shielded && ruleOf(ability).hostile)
        return tier == Tier::Basic;
    return behaviourOf(ability).isWorthUsing(view);
}

} // namespace

std::optional<action::UseAbility> chooseAbility(const SeatView &view, Tier savingFor, Millis pace)
{
    if (view.ruleset->atTime.front() == Decider::MorePoints && expectsTimeOut(view, pace))
        return std::nullopt;
    const PlayerView &own = view.own();
    const std::optional<Ability> goal = own.loadout.in(savingFor);
    const bool saving =
        goal && isWorthUsing(view, *goal) && !own.cooldowns[indexOf(savingFor)].contains(view.now);
    for (const Tier tier : {savingFor, Tier::Elite, Tier::Advanced, Tier::Basic}) {
        if (!own.isReady(tier, view.now))
            continue;
        const Ability ability = *own.loadout.in(tier);
        const int reserve = saving && tier != savingFor ? view.ruleset->termsOf(*goal).cost : 0;
        if (own.points < view.ruleset->termsOf(ability).cost + reserve || !isWorthUsing(view, ability))
            continue;
        const AbilityBehaviour &behaviour = behaviourOf(ability);
        return action::UseAbility{ability, behaviour.needsDigit ? std::optional(behaviour.chooseDigit(view))
                                                                : std::nullopt};
    }
    return std::nullopt;
}

Loadout randomLoadout(Random &random)
{
    return randomLoadout(random, rulesetOf(RulesetId::Classic));
}

Loadout randomLoadout(Random &random, const Ruleset &ruleset)
{
    std::vector shuffled(ruleset.abilities.begin(), ruleset.abilities.end());
    random.shuffle(shuffled);
    Loadout loadout;
    for (const AbilityTerms &terms : shuffled)
        loadout.choose(terms.ability);
    return loadout;
}

} // namespace sudoduel
