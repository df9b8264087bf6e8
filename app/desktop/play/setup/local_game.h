#pragma once

#include "net/wire/room.h"

namespace sudoduel {

/// A match that needs no network. Bots fill the seats that people do not.
struct LocalGame
{
    RoomSettings settings;
    int botLevel = 1;
    /// The second player at this computer.
    std::optional<Profile> companion;
    /// Instead of the first player's usual one.
    std::optional<Loadout> loadout;
};

} // namespace sudoduel
