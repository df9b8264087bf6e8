#include "net/wire/room.h"

#include "net/wire/limits.h"
#include "net/wire/text.h"

namespace sudoduel {

bool Profile::isValid() const
{
    return isAcceptableLine(name, limits::nameLength) && isPace(pace.value_or(assumedPace));
}

bool RoomSettings::isValid() const
{
    const auto isTime = [](Millis time) { return time > 0ms && time <= longestTimeLimit; };
    return isTime(limit) && isTime(turnLimit.value_or(limit)) && !(puzzle && findPuzzleError(*puzzle, mode))
           && isPace(ratedPace.value_or(assumedPace));
}

bool Room::canStart() const
{
    std::vector<TeamIndex> teams(members.size());
    for (SeatIndex seat = 0; seat < std::ssize(members); ++seat)
        teams[seat] = teamOf(seat);
    return makeFullTeams(settings.mode, teams)
           && std::ssize(members) >= std::min(settings.fewestPlayers, capacity());
}

std::optional<SeatIndex> Room::seatOf(MemberId id) const
{
    const auto member = std::ranges::find(members, id, &Member::id);
    return member == members.end() ? std::nullopt
                                   : std::optional(static_cast<SeatIndex>(member - members.begin()));
}

const Member *Room::whoLacks(Features needed) const
{
    const auto member =
        std::ranges::find_if(members, [needed](const Member &each) { return !each.features.covers(needed); });
    return member == members.end() ? nullptr : &*member;
}

RulesetId Room::ruleset() const
{
    if (rule().hasPlaces)
        return RulesetId::Standard1;
    return settings.wantsStandard() && !whoLacks(needsOf(settings.ruleset)) ? settings.ruleset
                                                                            : RulesetId::Classic;
}

bool Room::evensMatches() const
{
    return ruleset() != RulesetId::Classic && settings.fairness == Fairness::Even && !settings.ratedPace
           && !settings.hasChosenPuzzle();
}

} // namespace sudoduel
