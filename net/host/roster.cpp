#include "net/host/roster.h"

namespace sudoduel {

bool Roster::remove(MemberId id, Fault fault)
{
    takeLink(id)->close(fault);
    const std::optional<SeatIndex> seat = m_room.seatOf(id);
    if (!seat)
        return false;
    m_room.members.erase(m_room.members.begin() + *seat);
    broadcast(to_member::Departed{id, fault});
    return true;
}

void Roster::clear()
{
    m_links.clear();
    m_room.members.clear();
}

void Roster::publish() const
{
    for (const Member &each : m_room.members)
        link(each.id).send(to_member::RoomUpdate{m_room, each.id});
}

void Roster::broadcast(const ToMember &message) const
{
    for (const Member &each : m_room.members)
        link(each.id).send(message);
}

void Roster::tellTeam(TeamIndex team, const ToMember &message) const
{
    for (const Member &each : m_room.members) {
        if (each.team == team)
            link(each.id).send(message);
    }
}

void Roster::ping(std::optional<StateHash> hash) const
{
    to_member::Ping message{0ms, hash};
    for (const Member &each : m_room.members)
        message.roundTrip = std::max(message.roundTrip, link(each.id).latestRoundTrip());
    for (const Member &each : m_room.members)
        link(each.id).ping(message);
}

} // namespace sudoduel
