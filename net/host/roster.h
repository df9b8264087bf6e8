#pragma once

#include "net/host/member_link.h"

#include <map>

namespace sudoduel {

/// Who is in a room, and the link to each of them. A link is here from its arrival; its owner becomes a
/// member by greeting.
class Roster
{
public:
    explicit Roster(Room room)
        : m_room(std::move(room))
    {}

    Room &room() { return m_room; }
    const Room &room() const { return m_room; }
    Member &member(MemberId id) { return m_room.members[*m_room.seatOf(id)]; }

    bool hasLink(MemberId id) const { return m_links.contains(id); }
    MemberLink &link(MemberId id) const { return *m_links.at(id); }
    void addLink(MemberId id, std::unique_ptr<MemberLink> link) { m_links[id] = std::move(link); }
    std::unique_ptr<MemberLink> takeLink(MemberId id) { return std::move(m_links.extract(id).mapped()); }
    /// Closes their link, and tells the others if they were a member. Says whether they were.
    bool remove(MemberId id, Fault fault);
    void clear();

    /// Tells every member how the room stands.
    void publish() const;
    void broadcast(const ToMember &message) const;
    void tellTeam(TeamIndex team, const ToMember &message) const;
    /// `hash` is that of the running match, if there is one.
    void ping(std::optional<StateHash> hash) const;

private:
    Room m_room;
    std::map<MemberId, std::unique_ptr<MemberLink>> m_links;
};

} // namespace sudoduel
