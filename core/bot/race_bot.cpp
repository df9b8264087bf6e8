#include "core/bot/race_bot.h"

#include "core/bot/ability_choice.h"
#include "core/bot/step_choice.h"
#include "core/match/ability_behaviour.h"

#include <algorithm>

namespace sudoduel {
namespace {

// Times in percent of the pace.
constexpr int keystroke = 8;
constexpr int glance = 25;
constexpr int whileDisoriented = 120;
constexpr int whenHasty = 88;
/// Of one that finishes fast, on a fresh puzzle and on a full grid.
constexpr int atASlowStart = 130;
constexpr int atAFastFinish = 55;

bool followsTheModel(const SeatView &view)
{
    return view.ruleset->fitting.has_value();
}

int countJottedCells(const PlayerView &player)
{
    return static_cast<int>(std::ranges::count_if(
        player.cells.values, [](const CellView &cell) { return !cell.jottings.empty(); }));
}

} // namespace

RaceBot::RaceBot(BotSkill skill, std::uint64_t seed)
    : m_skill(skill)
    , m_random(seed)
    , m_savingFor(chooseTierToSaveFor())
{
    // Good days and bad ones.
    m_skill.pace = share(m_random.between(90, 110));
}

BotDecision RaceBot::think(const SeatView &view)
{
    const SeatView working = fromItsGrid(view);
    if (followsTheModel(view))
        noticeSight(working);
    noticeHindrances(working);
    if (auto use = chooseAbility(working, m_savingFor, m_skill.pace)) {
        m_savingFor = chooseTierToSaveFor();
        if (m_helped && ruleOf(use->ability).hostile)
            use->target = working.rival;
        else if (behaviourOf(use->ability).fillsCells)
            use->target = m_helped;
        return {*use, view.now + share(keystroke)};
    }
    BotDecision decision = followPlan(working);
    if (decision.action)
        decision.action = onGrid(*decision.action, m_helped);
    return decision;
}

SeatView RaceBot::fromItsGrid(SeatView view)
{
    if (!m_helped || view.players[*m_helped].cellsThatAre(CellKind::Empty).empty()) {
        if (const std::optional<SeatIndex> next = view.neediestTeammate();
            std::exchange(m_helped, next) != next)
            m_plan.reset();
    }
    if (!m_helped)
        return view;
    view.players[view.self].cells = view.players[*m_helped].cells;
    for (SeatIndex seat = 0; seat < std::ssize(view.players); ++seat) {
        const PlayerView &other = view.players[seat];
        const CellSet ours = view.own().cellsThatAre(CellKind::Clue);
        const CellSet theirs = other.cellsThatAre(CellKind::Clue);
        const bool isEvened = followsTheModel(view) && (ours.isSubsetOf(theirs) || theirs.isSubsetOf(ours));
        if (other.team != view.own().team && (ours == theirs || isEvened))
            view.rival = seat;
    }
    return view;
}

void RaceBot::noticeHindrances(const SeatView &view)
{
    const PlayerView &own = view.own();
    Millis setback{};
    bool dropsPlan = false;
    for (const AbilityRule &rule : abilityRules) {
        if (own.effects.periodOf(rule.ability) == m_knownEffects.periodOf(rule.ability))
            continue;
        BotUpset upset = rule.behaviour->upset(m_jottedCells);
        // Upsets hamper the looking, which in the model of people is only part of a step.
        if (followsTheModel(view)) {
            upset.delayPercent /= 2;
            upset.slowCells /= 2;
        }
        setback += share(upset.delayPercent);
        m_disorientedCells = std::max(m_disorientedCells, upset.slowCells);
        dropsPlan = dropsPlan || upset.dropsPlan;
        if (upset.dropsJottings)
            m_jottingsToWrite.clear();
    }
    m_busyUntil = std::max(m_busyUntil, setback > 0ms ? view.now : 0ms) + setback;
    if (m_plan) {
        m_plan->readyAt += setback;
        const CellView &cell = own.cells[m_plan->candidate.cell];
        const bool locked = forbiddenDigits(own.effects, view.now).contains(m_plan->candidate.digit);
        if (cell.hidden || cell.kind != CellKind::Empty || locked || dropsPlan) {
            m_plan.reset();
            m_busyUntil = view.now;
        }
    }
    if (own.hiddenCells().empty())
        m_jottedCells = countJottedCells(own);
    m_knownEffects = own.effects;
}

void RaceBot::noticeSight(const SeatView &view)
{
    const Effects &effects = view.own().effects;
    const Sight sight{view.own().hiddenCells(), effects.peekedCells, forbiddenDigits(effects, view.now)};
    if (std::exchange(m_sight, sight) == sight)
        return;
    if (const std::optional<Plan> plan = std::exchange(m_plan, std::nullopt)) {
        m_busyUntil = std::max(m_busyUntil, view.now);
        m_luckLeft = static_cast<int>(std::max(plan->readyAt - m_busyUntil, 0ms) / plan->perLuck);
    }
}

void RaceBot::makePlan(const SeatView &view)
{
    const std::optional<CellChoice> choice = chooseCell(view, m_random);
    if (!choice)
        return;
    const int effort = habitualEffort(view.own(), choice->effortPercent * m_random.between(55, 145) / 100);
    const Millis start = std::max(m_busyUntil, view.now - share(glance));
    m_plan = Plan{choice->candidate, start + share(effort), m_random.chance(m_skill.mistakePercent)};
    if (m_random.chance(m_skill.jotPercent))
        planJottings(view);
}

void RaceBot::makePlanByModel(const SeatView &view)
{
    const std::optional<CellChoice> choice = chooseStep(view, m_random);
    if (!choice)
        return;
    const bool resumes = m_luckLeft.has_value();
    const bool isSteady = m_skill.habit == Habit::Steady;
    const int luck =
        resumes ? *std::exchange(m_luckLeft, std::nullopt) : (isSteady ? 100 : drawLuck(m_random));
    const Millis mean = share(habitualEffort(view.own(), isSteady ? 100 : choice->effortPercent));
    if (resumes || m_busyUntil < view.now - share(glance))
        m_busyUntil = std::max(m_busyUntil, view.now);
    m_busyUntil += std::exchange(m_owed, 0ms);
    // Each freeze is longer than the last, which makes it more careful.
    const bool slips = m_random.below(100 * (1 + view.own().mistakes)) < m_skill.mistakePercent;
    m_plan = Plan{choice->candidate, m_busyUntil + mean * luck / 100, slips,
                  std::max(std::chrono::microseconds(mean) / 100, 1us)};
    if (!resumes && m_random.chance(m_skill.jotPercent))
        planJottings(view);
}

int RaceBot::habitualEffort(const PlayerView &own, int effort)
{
    if (m_disorientedCells > 0) {
        --m_disorientedCells;
        effort = effort * whileDisoriented / 100;
    }
    if (m_skill.habit == Habit::Hasty)
        return effort * whenHasty / 100;
    if (m_skill.habit != Habit::FinishesFast)
        return effort;
    const int filled = std::min(own.filled, own.toFill);
    return effort * (atASlowStart + (atAFastFinish - atASlowStart) * filled / own.toFill) / 100;
}

Tier RaceBot::chooseTierToSaveFor()
{
    if (m_skill.habit == Habit::SavesForElite)
        return Tier::Elite;
    return m_skill.habit == Habit::SpendsAtOnce ? Tier::Basic : m_random.pick(allTiers);
}

void RaceBot::planJottings(const SeatView &view)
{
    const PlayerView &own = view.own();
    const Candidates candidates(own.visibleGrid());
    const CellSet pairs = candidates.cellsWith(2) - CellSet{m_plan->candidate.cell};
    if (pairs.empty() || !own.hiddenCells().empty() || !forbiddenDigits(own.effects, view.now).empty())
        return;
    const Cell cell = m_random.pick(pairs);
    for (const Digit digit : candidates.in(cell)-own.cells[cell].jottings)
        m_jottingsToWrite.push_back({cell, digit});
}

BotDecision RaceBot::followPlan(const SeatView &view)
{
    if (!m_plan) {
        m_jottingsToWrite.clear();
        if (followsTheModel(view))
            makePlanByModel(view);
        else
            makePlan(view);
    }
    if (!m_plan && followsTheModel(view)) {
        // A setback that it still owes begins when it can work again.
        const Millis wakeAt = view.nextChange().value_or(view.limit);
        m_owed += std::max(std::exchange(m_busyUntil, view.now) - view.now, 0ms);
        return {std::nullopt, wakeAt};
    }
    if (!m_plan) {
        m_busyUntil = view.nextChange().value_or(view.limit);
        return {std::nullopt, m_busyUntil};
    }
    // A teammate may have filled the cell meanwhile.
    std::erase_if(m_jottingsToWrite,
                  [&view](action::Jot jot) { return view.own().cells[jot.cell].kind != CellKind::Empty; });
    if (!m_jottingsToWrite.empty()) {
        const action::Jot jot = m_jottingsToWrite.back();
        m_jottingsToWrite.pop_back();
        return {jot, view.now + share(keystroke)};
    }

    const Millis due = std::max(m_plan->readyAt, view.own().effects.freeze.until);
    if (view.now < due)
        return {std::nullopt, due};

    const Plan plan = *std::exchange(m_plan, std::nullopt);
    m_busyUntil = due;
    const DigitSet slips =
        DigitSet::all() - DigitSet{plan.candidate.digit} - forbiddenDigits(view.own().effects, view.now);
    const Digit digit = plan.slips ? m_random.pick(slips) : plan.candidate.digit;
    return {action::Place{plan.candidate.cell, digit}, view.now + share(keystroke)};
}

} // namespace sudoduel
