#include "core/bot/bot.h"

#include <algorithm>

namespace sudoduel {

Bot::Bot(BotSkill skill, std::uint64_t seed)
    : m_inRaces(skill, seed)
    , m_inTurns(skill, seed)
{}

BotDecision Bot::think(const SeatView &view)
{
    if (view.now < 0ms || view.outcome)
        return {std::nullopt, view.now < 0ms ? 0ms : Millis::max()};
    if (view.own().isOutOfRace())
        return {std::nullopt, view.limit};
    BotDecision decision = view.rule().isSimultaneous ? m_inRaces.think(view) : m_inTurns.think(view);
    decision.wakeAt = std::max(decision.wakeAt, view.now + 1ms);
    return decision;
}

} // namespace sudoduel
