#include "core/bot/turn_bot.h"

#include "core/bot/cell_choice.h"
#include "core/bot/sudokill_choice.h"
#include "core/sudoku/completion.h"

#include <algorithm>

namespace sudoduel {
namespace {

// In percent of the pace.
constexpr int answerEffort = 30;
constexpr int sudokillEffort = 60;
constexpr int openGridEffort = 150;

/// Where no digit is forced: the cell with the fewest candidates, and a digit that works there.
CellChoice chooseFreely(const Grid &grid, Random &random)
{
    const Candidates candidates(grid);
    int fewest = 1;
    while (candidates.cellsWith(fewest).empty())
        ++fewest;
    const Cell cell = random.pick(candidates.cellsWith(fewest));
    return {{cell, lowestValidDigit(grid, cell)}, openGridEffort};
}

} // namespace

TurnBot::TurnBot(BotSkill skill, std::uint64_t seed)
    : m_skill(skill)
    , m_random(seed)
{}

BotDecision TurnBot::think(const SeatView &view)
{
    if (!m_plan || m_plan->turnSince != view.turn.since)
        m_plan = makePlan(view);
    if (!m_plan)
        return {std::nullopt, view.limit};
    if (view.now < m_plan->readyAt)
        return {std::nullopt, m_plan->readyAt};
    return {std::exchange(m_plan, std::nullopt)->action, view.now};
}

std::optional<TurnBot::Plan> TurnBot::makePlan(const SeatView &view)
{
    const TurnState &turn = view.turn;
    if (!turn.toMove && !turn.thrown[view.self])
        return after(view, answerEffort, action::Throw{m_random.pick(gesturesOf(view.circle))});
    if (turn.toMove != view.self)
        return turn.solveOffered ? std::optional(after(view, answerEffort, action::Agree{})) : std::nullopt;
    if (view.rule().hasScores)
        return planFill(view);
    const Candidate move =
        chooseSudokillMove(view.own().visibleGrid(), turn.lastPlaced, m_skill.foresight, m_random);
    return after(view, sudokillEffort, action::Place{move.cell, move.digit});
}

TurnBot::Plan TurnBot::planFill(const SeatView &view)
{
    const std::optional<CellChoice> forced = chooseCell(view, m_random);
    const auto [candidate, effort] = forced ? *forced : chooseFreely(view.own().visibleGrid(), m_random);
    const bool slips = m_random.chance(m_skill.mistakePercent);
    const Digit digit = slips ? m_random.pick(DigitSet::all() - DigitSet{candidate.digit}) : candidate.digit;
    return after(view, effort, action::Place{candidate.cell, digit});
}

TurnBot::Plan TurnBot::after(const SeatView &view, int effortPercent, const Action &action)
{
    const Millis thought = m_skill.pace * effortPercent / 100 * m_random.between(55, 145) / 100;
    return {action, view.now + std::min(thought, view.turnLimit.value_or(view.limit) * 3 / 4),
            view.turn.since};
}

} // namespace sudoduel
