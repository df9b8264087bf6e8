#include "net/wire/room.h"

#include "net/wire/limits.h"
#include "net/wire/text.h"

namespace sudoduel {

bool Profile::isValid() const
{
    return isAcceptableLine(name, limits::nameLength);
}

bool RoomSettings::isValid() const
{
    return limit > 0ms && limit <= longestTimeLimit && !(puzzle && findPuzzleError(*puzzle));
}

std::optional<SeatIndex> Room::seatOf(MemberId id) const
{
    const auto member = std::ranges::find(members, id, &Member::id);
    return member == members.end() ? std::nullopt
                                   : std::optional(static_cast<SeatIndex>(member - members.begin()));
}

} // namespace sudoduel
