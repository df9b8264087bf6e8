#include "net/host/seating.h"

#include "core/ranking/team_split.h"

#include <algorithm>

namespace sudoduel {

void seatNewcomer(Room &room, Member member, std::optional<Placing> placing)
{
    const auto onFirstTeam = std::ranges::count(room.members, 0, &Member::team);
    const TeamIndex smaller = 2 * onFirstTeam <= std::ssize(room.members) ? 0 : 1;
    member.team = (placing ? placing->team : smaller) % room.rule().sides();
    member.place = room.members.empty() ? 0 : placing.value_or(Placing{mostSeats}).seat;
    room.members.insert(std::ranges::upper_bound(room.members, member.place, {}, &Member::place), member);
}

void dealTeams(Room &room)
{
    for (SeatIndex seat = 0; seat < std::ssize(room.members); ++seat)
        room.members[seat].team = seat % room.rule().sides();
}

void balanceTeams(Room &room)
{
    if (!room.isFull() || room.rule().teams != teamCount)
        return;
    std::vector<double> ratings;
    ratings.reserve(room.members.size());
    for (const Member &member : room.members)
        ratings.push_back(member.profile.rating);
    const std::vector<TeamIndex> teams = splitIntoTeams(ratings);
    for (std::size_t seat = 0; seat < teams.size(); ++seat)
        room.members[seat].team = teams[seat];
}

} // namespace sudoduel
