#include "core/bot/ability_choice.h"

#include <algorithm>

namespace sudoduel {
namespace {

constexpr int fewestCellsToCopy = 3;
constexpr int fewestCellsToDouble = 10;
/// This close to a likely time-out, points are worth more than anything they buy.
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
    const PlayerView &own = view.own();
    const PlayerView &rival = view.players[view.rival];
    // A shield is for the cheap ability to break, not the dear one.
    if (rival.effects.shielded && ruleOf(ability).hostile)
        return ruleOf(ability).tier == Tier::Basic;
    switch (ability) {
    case Ability::Peek:
        return own.hiddenCells().empty()
               && (rival.cellsThatAre(CellKind::Entry) & own.cellsThatAre(CellKind::Empty)).size()
                      >= fewestCellsToCopy;
    case Ability::Shield:
        return rival.points >= costOf(Tier::Basic);
    case Ability::Double:
        return cellsLeft(own) >= fewestCellsToDouble;
    case Ability::Lock:
        return own.hiddenCells().empty();
    case Ability::Redact:
    case Ability::Rotate:
        return !rival.effects.isRunning(Ability::Blind, view.now);
    case Ability::Hint:
    case Ability::Erase:
    case Ability::Blind:
        break;
    }
    return true;
}

/// The digit that the rival has most left of, as far as one's own grid tells.
Digit digitToLock(const SeatView &view)
{
    const Grid grid = view.own().visibleGrid();
    std::array<int, Digit::count> placed{};
    for (const Cell cell : grid.filledCells() - view.players[view.rival].cellsThatAre(CellKind::Empty))
        ++placed[grid.at(cell)->index()];
    return Digit::fromIndex(static_cast<int>(std::ranges::min_element(placed) - placed.begin()));
}

} // namespace

std::optional<action::UseAbility> chooseAbility(const SeatView &view, Tier savingFor, Millis pace)
{
    if (expectsTimeOut(view, pace))
        return std::nullopt;
    const PlayerView &own = view.own();
    const std::optional<Ability> goal = own.loadout.in(savingFor);
    const bool saving =
        goal && isWorthUsing(view, *goal) && !own.cooldowns[indexOf(savingFor)].contains(view.now);
    for (const Tier tier : {savingFor, Tier::Elite, Tier::Advanced, Tier::Basic}) {
        const int reserve = saving && tier != savingFor ? costOf(savingFor) : 0;
        if (!own.isReady(tier, view.now) || own.points < costOf(tier) + reserve)
            continue;
        if (const Ability ability = *own.loadout.in(tier); isWorthUsing(view, ability))
            return action::UseAbility{ability, ability == Ability::Lock ? std::optional(digitToLock(view))
                                                                        : std::nullopt};
    }
    return std::nullopt;
}

Loadout randomLoadout(Random &random)
{
    auto rules = abilityRules;
    random.shuffle(rules);
    Loadout loadout;
    for (const AbilityRule &rule : rules)
        loadout.choose(rule.ability);
    return loadout;
}

} // namespace sudoduel
