#include "net/host/preparation.h"

#include "net/host/seating.h"
#include "net/wire/limits.h"

namespace sudoduel {

Preparation::Preparation(Clock &clock, Roster &roster)
    : m_clock(clock)
    , m_roster(roster)
    , m_revealTimer(clock.makeTimer([this] { dropThoseWhoHaveNotRevealed(); }))
{}

void Preparation::reopen()
{
    m_draw = {};
    m_isDrawn = false;
    m_revealTimer->stop();
    ++m_roster.room().revision;
    for (Member &member : m_roster.room().members)
        member.ready = false;
    m_roster.publish();
}

void Preparation::reopenAfter(const Setup &setup, std::optional<TeamIndex> winner)
{
    Room &room = m_roster.room();
    // A rematch is not rated, so it goes by the players' own paces.
    room.settings.ratedPace.reset();
    const bool counts = room.rule().teams == teamCount && room.members.size() == setup.seats.size();
    room.series = counts ? room.series.afterNextMatch(room.settings.bestOf, winner) : Series();
    reopen();
}

void Preparation::reopenWithNewSeries()
{
    m_roster.room().series = {};
    reopen();
}

bool Preparation::changeSettings(const RoomSettings &settings)
{
    Room &room = m_roster.room();
    if (!isOpen() || settings == room.settings || std::ssize(room.members) > ruleOf(settings.mode).mostSeats
        || room.whoLacks(needsOf(settings.mode)))
        return false;
    const RoomSettings before = std::exchange(room.settings, settings);
    if (before.mode != settings.mode)
        dealTeams(room);
    if (before.mode != settings.mode || before.bestOf != settings.bestOf)
        room.series = {};
    reopen();
    return true;
}

void Preparation::moveToTeam(MemberId id, TeamIndex team)
{
    const Room &room = m_roster.room();
    if (isOpen() && room.seatOf(id) && team < room.rule().sides()
        && std::exchange(m_roster.member(id).team, team) != team)
        reopenWithNewSeries();
}

void Preparation::balanceByRating()
{
    if (!isOpen())
        return;
    const Room before = m_roster.room();
    balanceTeams(m_roster.room());
    m_roster.room() == before ? reopen() : reopenWithNewSeries();
}

void Preparation::handle(MemberId id, const to_host::SetLoadout &change)
{
    if (!isOpen())
        return;
    m_roster.member(id).profile.loadout = change.loadout;
    m_roster.publish();
}

void Preparation::handle(MemberId id, to_host::SetPace change)
{
    if (m_draw.isRevealing())
        return;
    m_roster.member(id).profile.pace = change.pace;
    m_roster.publish();
}

void Preparation::handle(MemberId id, const to_host::SetReady &ready)
{
    const Room &room = m_roster.room();
    if (!isOpen() || ready.revision != room.revision)
        return;
    m_draw.commit(id, ready.commitment);
    m_roster.member(id).ready = ready.commitment.has_value();
    m_roster.publish();
    if (room.canStart() && std::ranges::all_of(room.members, &Member::ready)) {
        m_roster.broadcast(m_draw.callForSecrets(room));
        m_revealTimer->startAt(m_clock.now() + limits::revealTime);
    }
}

void Preparation::handle(MemberId id, const to_host::Reveal &reveal)
{
    if (!m_draw.isRevealing())
        return;
    if (!m_draw.reveal(id, reveal.secret))
        return emit mustDrop(id, Fault::UnfairDraw);
    if (!m_draw.awaited(m_roster.room()).empty())
        return;
    m_revealTimer->stop();
    close();
    emit drawn(std::exchange(m_draw, {}).secrets(m_roster.room()));
}

void Preparation::dropThoseWhoHaveNotRevealed()
{
    for (const MemberId id : m_draw.awaited(m_roster.room()))
        emit mustDrop(id, Fault::Silent);
}

} // namespace sudoduel
