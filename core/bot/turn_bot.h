#pragma once

#include "core/bot/decision.h"
#include "core/bot/skill.h"
#include "core/match/seat_view.h"

namespace sudoduel {

/// Plays Score attack, Turns and Sudokill: decides on a move when its turn begins, and makes it after
/// as long as a person would have thought.
class TurnBot
{
public:
    TurnBot(BotSkill skill, std::uint64_t seed);

    /// The match must be running.
    BotDecision think(const SeatView &view);

private:
    struct Plan
    {
        Action action;
        Millis readyAt{};
        /// It is dropped if this changes, as it does when the time runs out.
        Millis turnSince{};
    };

    /// Nothing if it is for the other seat to act.
    std::optional<Plan> makePlan(const SeatView &view);
    Plan planFill(const SeatView &view);
    Plan after(const SeatView &view, int effortPercent, const Action &action);

    BotSkill m_skill;
    Random m_random;
    std::optional<Plan> m_plan;
};

} // namespace sudoduel
