#pragma once

#include "core/bot/race_bot.h"
#include "core/bot/turn_bot.h"

namespace sudoduel {

/// Plays one match of any mode from one seat's view. The same seed and views give the same decisions.
class Bot
{
public:
    Bot(BotSkill skill, std::uint64_t seed);

    /// May be called early, whenever the view changes.
    BotDecision think(const SeatView &view);

private:
    RaceBot m_inRaces;
    TurnBot m_inTurns;
};

} // namespace sudoduel
