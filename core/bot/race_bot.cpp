#include "core/bot/race_bot.h"

#include "core/bot/ability_choice.h"
#include "core/match/ability_behaviour.h"

#include <algorithm>

namespace sudoduel {
namespace {

// Times in percent of the pace.
constexpr int keystroke = 8;
constexpr int glance = 25;
constexpr int whileDisoriented = 120;

int countJottedCells(const PlayerView &player)
{
    return static_cast<int>(std::ranges::count_if(
        player.cells.values, [](const CellView &cell) { return !cell.jottings.empty(); }));
}

} // namespace

RaceBot::RaceBot(BotSkill skill, std::uint64_t seed)
    : m_skill(skill)
    , m_random(seed)
    , m_savingFor(m_random.pick(allTiers))
{
    // Good days and bad ones.
    m_skill.pace = share(m_random.between(90, 110));
}

BotDecision RaceBot::think(const SeatView &view)
{
    const SeatView working = fromItsGrid(view);
    noticeHindrances(working);
    if (auto use = chooseAbility(working, m_savingFor, m_skill.pace)) {
        m_savingFor = m_random.pick(allTiers);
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
        if (other.team != view.own().team
            && other.cellsThatAre(CellKind::Clue) == view.own().cellsThatAre(CellKind::Clue))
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
        const BotUpset upset = rule.behaviour->upset(m_jottedCells);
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

void RaceBot::makePlan(const SeatView &view)
{
    const std::optional<CellChoice> choice = chooseCell(view, m_random);
    if (!choice)
        return;
    int effort = choice->effortPercent * m_random.between(55, 145) / 100;
    if (m_disorientedCells > 0) {
        --m_disorientedCells;
        effort = effort * whileDisoriented / 100;
    }
    const Millis start = std::max(m_busyUntil, view.now - share(glance));
    m_plan = Plan{choice->candidate, start + share(effort), m_random.chance(m_skill.mistakePercent)};
    if (m_random.chance(m_skill.jotPercent))
        planJottings(view);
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
        makePlan(view);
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
