#pragma once

#include "net/wire/room.h"

// Who sits where in a room.

namespace sudoduel {

/// On the smaller team and last in order, unless a lobby has promised them a place.
void seatNewcomer(Room &room, Member member, std::optional<Placing> placing);

/// After a change of mode: takes turns giving the members to its teams.
void dealTeams(Room &room);

/// The split with the closest sums of ratings. Does nothing unless the room is full and has two teams.
void balanceTeams(Room &room);

} // namespace sudoduel
