#pragma once

#include "core/bot/skill.h"
#include "net/wire/room.h"

namespace sudoduel {

/// What the window plays unless the player chooses otherwise: the Standard rules where the mode has them.
inline RoomSettings usualTerms(Mode mode = Mode::Duel)
{
    return {.mode = mode, .ruleset = currentStandard};
}

/// A match that needs no network. Bots fill the seats that people do not.
struct LocalGame
{
    struct Bot
    {
        QString name;
        BotSkill skill;
        Loadout loadout;
    };

    RoomSettings settings = usualTerms();
    int botLevel = 1;
    /// The second player at this computer.
    std::optional<Profile> companion;
    /// Instead of the first player's usual one.
    std::optional<Loadout> loadout;
    /// In a duel, instead of a bot of that level.
    std::optional<Bot> rival;
};

} // namespace sudoduel
