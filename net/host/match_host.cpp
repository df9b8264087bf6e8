#include "net/host/match_host.h"

#include "net/host/backlog.h"
#include "net/host/referee.h"
#include "net/host/seating.h"
#include "net/host/watcher_feed.h"
#include "net/room/draw.h"
#include "net/room/journal.h"
#include "net/wire/limits.h"

namespace sudoduel {
namespace {

/// How long a message is taken to be on its way. Capped, so that stalling one's pongs buys no head start.
Millis allowanceFor(const MemberLink &link)
{
    return std::min<Millis>(link.shortestRoundTrip() / 2, 250ms);
}

} // namespace

MatchHost::MatchHost(Clock &clock, const RoomSettings &settings)
    : m_clock(clock)
    , m_room{0, settings, {}}
    , m_watchers(std::make_unique<WatcherFeed>(clock))
    , m_revealTimer(clock.makeTimer([this] { dropThoseWhoHaveNotRevealed(); }))
    , m_pingTimer(clock.makeTimer([this] { ping(); }))
{
    Q_ASSERT(settings.isValid());
}

MatchHost::MatchHost(Clock &clock, const UnfinishedMatch &match)
    : MatchHost(clock, match.opening.room.settings)
{
    m_room = match.opening.room;
    m_record = {match.opening.tokens, match.originOn(clock)};
    startRefereeing(match.replay);
    m_room.members.clear();
    for (SeatIndex seat = 0; seat < std::ssize(match.opening.room.members); ++seat) {
        const Member &member = match.opening.room.members[seat];
        m_admitted = std::max(m_admitted, static_cast<std::int32_t>(member.id) + 1);
        // The room's own bots were killed with it.
        if (member.route == Route::Local && member.profile.bot && seat != match.opening.seat) {
            m_referee->standIn(seat);
        } else if (!m_referee->isVacated(seat)) {
            m_room.members.push_back(member);
            enlist(member.id, std::make_unique<MemberLink>(clock, match.lastHeardOn(clock)));
            m_contacts.at(member.id).seat = seat;
            m_referee->setAway(seat, true);
        }
    }
    ping();
}

MatchHost::~MatchHost() = default;

void MatchHost::admit(LinkPtr link)
{
    enlist(MemberId{m_admitted++}, std::make_unique<MemberLink>(m_clock, std::move(link)));
}

void MatchHost::enlist(MemberId id, std::unique_ptr<MemberLink> link)
{
    const auto &member = m_contacts[id].link = std::move(link);
    connect(member.get(), &MemberLink::received, this, [this, id](const ToHost &message) {
        std::visit([this, id](const auto &content) { handle(id, content); }, message);
    });
    connect(member.get(), &MemberLink::silenceChanged, this, [this, id] { reportPresence(id); });
    connect(member.get(), &MemberLink::failed, this, [this, id](Fault fault) { handleFailure(id, fault); });
}

void MatchHost::changeSettings(const RoomSettings &settings)
{
    Q_ASSERT(settings.isValid());
    if (!isOpen() || settings == m_room.settings
        || std::ssize(m_room.members) > ruleOf(settings.mode).mostSeats)
        return;
    if (std::exchange(m_room.settings, settings).mode != settings.mode)
        dealTeams(m_room);
    if (!settings.watchers)
        m_watchers->dismissAll();
    reopen();
    emit seatsChanged();
}

void MatchHost::moveToTeam(MemberId id, TeamIndex team)
{
    if (isOpen() && m_room.seatOf(id) && team < m_room.rule().teams
        && std::exchange(memberWith(id).team, team) != team)
        reopen();
}

void MatchHost::balanceByRating()
{
    if (!isOpen())
        return;
    balanceTeams(m_room);
    reopen();
}

void MatchHost::kick(MemberId id)
{
    if (!m_referee && m_contacts.contains(id))
        drop(id, Fault::Kicked);
}

bool MatchHost::isMissingASeat() const
{
    return std::ranges::any_of(m_contacts, [](const auto &each) {
        return each.second.seat && each.second.link->silence().givesUpAt();
    });
}

bool MatchHost::hearsAGuest() const
{
    return std::ranges::any_of(m_contacts, [](const auto &each) {
        const MemberLink &link = *each.second.link;
        return each.second.seat && link.route() != Route::Local && !link.silence().givesUpAt();
    });
}

int MatchHost::takenSeats() const
{
    return m_referee ? m_room.capacity() : static_cast<int>(m_room.members.size());
}

int MatchHost::watcherCount() const
{
    return m_watchers->size();
}

void MatchHost::handle(MemberId id, const to_host::Hello &hello)
{
    if (m_room.isFull() || !isOpen()) {
        if (hello.entrance != Entrance::PlayOrWatch || !m_room.settings.watchers || m_watchers->isFull())
            return drop(id, Fault::RoomFull);
        std::unique_ptr<MemberLink> link = std::move(m_contacts.extract(id).mapped().link);
        link->disconnect(this);
        return m_watchers->admit(std::move(link));
    }
    seatNewcomer(m_room, {id, hello.profile, 0, false, m_contacts.at(id).link->route()}, hello.placing);
    publishRoom();
    ping();
    emit seatsChanged();
}

void MatchHost::handle(MemberId id, const to_host::Rejoin &request)
{
    const auto seat =
        static_cast<SeatIndex>(std::ranges::find(m_record.tokens, request.token) - m_record.tokens.begin());
    const auto holder =
        std::ranges::find(m_contacts, seat, [](const auto &each) { return each.second.seat; });
    if (holder == m_contacts.end()) {
        // Too late to play on, but not to learn how it ended.
        if (seat < std::ssize(m_record.tokens)) {
            MemberLink &link = *m_contacts.at(id).link;
            catchUp(link, m_referee ? m_referee->replay().commands : m_record.commands, request.commands);
            link.send(to_member::Finished{});
        }
        return drop(id, Fault::Closed);
    }

    MemberLink &link = *holder->second.link;
    // Nothing may go over the new link before what it has missed.
    link.blockSignals(true);
    link.takeOver(*m_contacts.extract(id).mapped().link);
    link.blockSignals(false);
    catchUp(link, m_referee->replay().commands, request.commands);
    memberWith(holder->first).route = link.route();
    publishRoom();
    for (const Member &member : m_room.members)
        reportPresence(member.id);
    if (request.commands > std::ssize(m_referee->replay().commands))
        m_referee->handleMismatch(seat);
    if (m_referee->isClosing())
        link.send(to_member::Closing{m_referee->hash()});
}

void MatchHost::handle(MemberId id, const to_host::SetLoadout &change)
{
    if (!isOpen())
        return;
    memberWith(id).profile.loadout = change.loadout;
    publishRoom();
}

void MatchHost::handle(MemberId id, const to_host::SetReady &ready)
{
    if (!isOpen() || ready.revision != m_room.revision)
        return;
    m_draw.commit(id, ready.commitment);
    memberWith(id).ready = ready.commitment.has_value();
    publishRoom();
    if (m_room.canStart() && std::ranges::all_of(m_room.members, &Member::ready)) {
        broadcast(m_draw.callForSecrets(m_room));
        m_revealTimer->startAt(m_clock.now() + limits::revealTime);
    }
}

void MatchHost::handle(MemberId id, const to_host::Say &say)
{
    const to_member::Said said{id, say.text, say.audience};
    say.audience == Audience::Team ? tellTeam(memberWith(id).team, said) : broadcast(said);
}

void MatchHost::handle(MemberId id, to_host::Point point)
{
    if (const std::optional<SeatIndex> seat = m_contacts.at(id).seat)
        tellTeam(memberWith(id).team, to_member::Pointed{*seat, point.cell});
}

void MatchHost::handle(MemberId id, const to_host::Reveal &reveal)
{
    if (!m_draw.isRevealing())
        return;
    if (!m_draw.reveal(id, reveal.secret))
        return drop(id, Fault::UnfairDraw);
    if (m_draw.awaited(m_room).empty())
        startMatch();
}

void MatchHost::handle(MemberId id, const to_host::Move &move)
{
    const Contact &contact = m_contacts.at(id);
    if (!contact.seat)
        return;
    if (const std::optional<Fault> fault =
            m_referee->handleMove(*contact.seat, move, contact.link->shortestRoundTrip()))
        drop(id, *fault);
}

void MatchHost::handle(MemberId id, to_host::Mismatch)
{
    if (const std::optional<SeatIndex> seat = m_contacts.at(id).seat)
        m_referee->handleMismatch(*seat);
}

void MatchHost::handle(MemberId id, to_host::Confirm)
{
    if (const std::optional<SeatIndex> seat = m_contacts.at(id).seat)
        m_referee->handleConfirmation(*seat);
}

void MatchHost::handle(MemberId id, const Attest &attest)
{
    for (const auto &[other, contact] : m_contacts) {
        if (other != id && contact.seat && m_contacts.at(id).seat == attest.attestation.seat)
            contact.link->send(attest);
    }
}

void MatchHost::catchUp(MemberLink &link, std::span<const Command> commands, int known) const
{
    link.send(to_member::Rejoined{m_clock.now() + countdownTime - m_record.origin + allowanceFor(link)});
    sendBacklog(link, commands.subspan(std::min<std::size_t>(known, commands.size())));
}

void MatchHost::reportPresence(MemberId id)
{
    const Contact &contact = m_contacts.at(id);
    const std::optional<Millis> givesUpAt = contact.link->silence().givesUpAt();
    broadcast(to_member::Presence{id, givesUpAt ? std::optional(std::max(*givesUpAt - m_clock.now(), 0ms))
                                                : std::nullopt});
    if (contact.seat)
        m_referee->setAway(*contact.seat, givesUpAt.has_value());
}

void MatchHost::handleFailure(MemberId id, Fault fault)
{
    const Contact &contact = m_contacts.at(id);
    const std::optional<Millis> goneSince = contact.link->silence().goneSince();
    // A guest who only just made it back does not show that this side could be reached.
    const auto showsThisSideWasThere = [&](const auto &each) {
        const MemberLink &link = *each.second.link;
        return each.first != id && each.second.seat && link.route() != Route::Local
               && link.hasStayedSince(*goneSince);
    };
    if (fault != Fault::Silent || !goneSince || !contact.seat || !m_isToBlame || !m_isToBlame()
        || std::ranges::any_of(m_contacts, showsThisSideWasThere))
        return drop(id, fault);
    emit abandoned(*goneSince);
    m_watchers->endMatch();
    m_watchers->dismissAll();
    m_contacts.clear();
    m_room.members.clear();
    m_record = {};
    reopen();
}

void MatchHost::drop(MemberId id, Fault fault)
{
    // While they can still be reached, they get the verdict too, and so keep the same list.
    if (const std::optional<SeatIndex> seat = m_contacts.at(id).seat)
        m_referee->handleDeparture(*seat, m_contacts.at(id).link->silence().lastHeard());
    m_contacts.extract(id).mapped().link->close(fault);
    if (!m_room.seatOf(id))
        return;

    m_room.members.erase(m_room.members.begin() + *m_room.seatOf(id));
    broadcast(to_member::Departed{id, fault});
    if (m_referee)
        publishRoom();
    else
        reopen();
    emit seatsChanged();
}

void MatchHost::dropThoseWhoHaveNotRevealed()
{
    for (const MemberId id : m_draw.awaited(m_room))
        drop(id, Fault::Silent);
}

void MatchHost::startMatch()
{
    m_revealTimer->stop();
    to_member::Start start{.secrets = std::exchange(m_draw, {}).secrets(m_room)};
    start.setup = drawSetup(m_room, start.secrets);

    m_record = {{}, m_clock.now() + countdownTime};
    std::generate_n(std::back_inserter(m_record.tokens), m_room.members.size(), randomBytes<SeatToken>);
    emit starting(start.setup, m_record.tokens, m_record.origin);
    startRefereeing({start.setup, {}});
    for (const Member &member : m_room.members) {
        Contact &contact = m_contacts.at(member.id);
        contact.seat = m_room.seatOf(member.id);
        contact.link->setPatient(true);
        start.startsIn = countdownTime - allowanceFor(*contact.link);
        start.token = m_record.tokens[*contact.seat];
        contact.link->send(start);
    }
}

void MatchHost::startRefereeing(const Replay &replay)
{
    const auto announce = [this](const ToMember &message) {
        if (const auto *news = std::get_if<to_member::Stamped>(&message))
            emit stamped(news->command);
        broadcast(message);
    };
    m_referee = std::make_unique<Referee>(m_clock, replay, m_record.origin, announce, [this] { endMatch(); });
    m_watchers->beginMatch(*m_referee);
    emit seatsChanged();
}

void MatchHost::endMatch()
{
    m_record.commands = m_referee->replay().commands;
    m_watchers->endMatch();
    reopen();
    for (const Member &member : std::vector(m_room.members)) {
        MemberLink &link = *m_contacts.at(member.id).link;
        link.setPatient(false);
        if (!link.hasLink())
            drop(member.id, Fault::Dropped);
    }
    emit seatsChanged();
}

void MatchHost::reopen()
{
    m_draw = {};
    m_revealTimer->stop();
    m_referee.reset();
    ++m_room.revision;
    for (Member &member : m_room.members) {
        member.ready = false;
        m_contacts.at(member.id).seat.reset();
    }
    publishRoom();
}

void MatchHost::ping()
{
    if (m_referee)
        m_referee->rearm();
    to_member::Ping ping{0ms, m_referee ? std::optional(m_referee->hash()) : std::nullopt};
    for (const Member &member : m_room.members)
        ping.roundTrip = std::max(ping.roundTrip, m_contacts.at(member.id).link->latestRoundTrip());
    for (const Member &member : m_room.members)
        m_contacts.at(member.id).link->ping(ping);
    m_pingTimer->startAt(m_clock.now() + limits::pingInterval);
}

void MatchHost::publishRoom()
{
    for (const Member &member : m_room.members)
        m_contacts.at(member.id).link->send(to_member::RoomUpdate{m_room, member.id});
}

void MatchHost::broadcast(const ToMember &message)
{
    for (const Member &member : m_room.members) {
        if (const auto contact = m_contacts.find(member.id); contact != m_contacts.end())
            contact->second.link->send(message);
    }
}

void MatchHost::tellTeam(TeamIndex team, const ToMember &message)
{
    for (const Member &member : m_room.members) {
        if (member.team == team)
            m_contacts.at(member.id).link->send(message);
    }
}

} // namespace sudoduel
